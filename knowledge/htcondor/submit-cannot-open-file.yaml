title: condor_submit cannot open one of the job's files
match:
  - 'Can''t open "{path}" with flags'
  - 'ERROR: Invalid log file: "'
  - phrase: "ERROR: No such directory:"
    with_any: [condor, htcondor, Submitting job, From submit]
cause: condor_submit can check the job's files first; where it does not, the job is held later instead. Flags `00` mean an input that is missing or unreadable; other flags mean an `output`, `error` or `log` file whose directory is missing or not writable. HTCondor does not create these directories for you.
steps:
  - do: See which part of the path is missing. Relative paths start at `initialdir`; `~` and `$HOME` are not expanded, but `$ENV(HOME)` is.
    run: namei -l {path}
changes:
  - by: user
    do: Create the directory, or correct the path in the submit file.
    apply: mkdir -p {directory}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/pegasus-isi/pegasus/issues/995
examples:
  - 'ERROR: Can''t open "/home/alice/logs/job.out"  with flags 01101 (No such file or directory)'
