title: condor_submit cannot parse a line of the submit file
weight: broad
match:
  - "Failed to parse command file (line"
  - "on Line {line} of submit file"
  - "invalid Queue statement"
  - "Invalid Queue count expression"
  - "without finding closing brace ')' for Queue command"
  - "Failed to parse -a argument line"
cause: Each line must be `name = value`, a comment or a `queue` statement. This also appears when the job script, not the submit description, is given to `condor_submit`, or when the item file of `queue ... from` cannot be read.
steps:
  - do: Look at the line for a missing `=`, a broken continuation or invisible characters.
    run: cat -An {submit_file}
changes:
  - by: user
    do: Correct the line. A script belongs in `executable =` of a separate submit file that ends in `queue`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - "ERROR: Failed to parse command file (line 6)."
