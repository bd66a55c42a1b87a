title: The site does not allow getenv = true
match:
  - "administrator has set SUBMIT_ALLOW_GETENV = false"
cause: This access point does not let jobs copy the whole login environment.
steps:
  - do: Work out which variables the job really reads.
changes:
  - by: user
    do: Remove `getenv`, and set the variables one by one or in the job script.
    file: submit file
    remove: getenv
    set: environment = "{name}=$ENV({name})"
    values: {name: a variable that the job needs}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - "ERROR: getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false"
