title: A retry_request value in the submit file is not valid
match:
  - must have an increasing sequence of values, but
  - retry increment must be a positive number or an expression
  - retry increment ({value...}) must evaluate to an integer at submit time
cause: The amounts for a job's retries must each be larger than the last, and an increase must be known when the job is submitted.
steps:
  - do: Read the request lines together.
    run: grep -i request_ {submit_file}
changes:
  - by: user
    do: List rising amounts with units, all above `request_memory`.
    file: submit file
    set: retry_request_memory = 4GB, 8GB
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples: "ERROR: retry_request_memory must have an increasing sequence of values, but 2048 is not greater than 4096"
