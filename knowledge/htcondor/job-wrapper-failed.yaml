title: The site's USER_JOB_WRAPPER is missing or failed
match:
  - "Cannot find/execute USER_JOB_WRAPPER file"
  - "The job wrapper failed to execute the job"
cause: The node starts every job through a wrapper script, which is absent, not executable, or reported an error of its own.
steps:
  - by: admin
    do: On the node, check that every user can read and run the wrapper, and that it ends with `exec "$@"`.
    run: ls -l "$(condor_config_val USER_JOB_WRAPPER)"
changes:
  - by: admin
    do: Install the wrapper with mode 755 on that node, or mend what it reports.
    apply: chmod 755 "$(condor_config_val USER_JOB_WRAPPER)"
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/os_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/user_proc.cpp
examples:
  - "Cannot find/execute USER_JOB_WRAPPER file /usr/local/libexec/wrap.sh"
