title: The job's script has Windows line endings
match:
  - "is a script with CRLF (DOS/Windows) line endings"
cause: The `#!` line ends in a carriage return, so the node would look for an interpreter that does not exist. condor_submit refuses the script.
steps:
  - do: A `^M` at the end of the line confirms it.
    run: head -n 1 {script} | cat -v
changes:
  - by: user
    do: Convert the script to Unix line endings, and set your editor to keep them.
    apply: sed -i 's/\r$//' {script}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
examples:
  - "ERROR: Executable file job.sh is a script with CRLF (DOS/Windows) line endings."
