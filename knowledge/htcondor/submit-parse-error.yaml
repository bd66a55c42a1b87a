title: A value in the submit file is not a valid ClassAd expression
match:
  - "ERROR: Parse error in expression"
  - phrase: "Parse error in expression"
    with_any: [submit, condor, htcondor, Requirements, RequestMemory]
  - "Failed to parse the job ClassAd"
  - "could not insert SUBMIT_ATTR"
  - "is invalid, must eval to"
  - "is invalid. must be an expression or number"
  - "is invalid, it must be an integer or boolean expression"
  - "is invalid, it must be a boolean expression"
  - "Notification must be 'Never'"
  - phrase: "Invalid concurrency limit"
    with_any: [condor, Submitting job, concurrency_limits, "ERROR: Invalid concurrency"]
  - phrase: "Unable to insert expression"
    with_any: [condor_submit, Submitting job, submit file]
  - phrase: "Failed to expand macros in"
    with_any: [condor_submit, Submitting job, submit file]
  - "is not valid for Image Size"
  - phrase: "Received invalid attribute value {value} for"
    with_any: [condor, schedd, Submitting job]
  - "Parse error in JOBSET expression"
cause: The line that the error shows is malformed. Usual reasons are a string without straight double quotes, single or curly quotes, `=` in place of `==`, a trailing comment, an empty variable or an unknown unit.
steps:
  - do: Expand the file without submitting, and read that line as HTCondor sees it.
    run: condor_submit -dry-run /dev/stdout {submit_file}
changes:
  - by: user
    do: Quote strings as in `+Project = "abc"`, write sizes as in `request_memory = 4GB`, and put comments on lines of their own.
    basis: suggested
  - by: user
    when: the line sets a custom attribute to text
    do: Put the text in double quotes.
    file: submit file
    set: +{attribute} = "{text}"
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/dmwm/CRABServer/issues/5447
examples:
  - |
    ERROR: Parse error in expression:
        JobFlavour = 'long day'
