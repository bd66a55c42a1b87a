title: pbs_mom cannot make the job's temporary directory
match:
  - Unable to make job transient directory
  - tmpdir owned by another user
  - tmpdir exists but is not a directory
  - "tmpdir cannot be named for job"
  - "Job transient tmpdir {path} already exists, owned by"
  - "Job transient tmpdir {path} exists, but is not a directory"
  - "cannot create tmpdir for job"
cause: Torque makes a directory for each job under the `$tmpdir` of mom_priv/config, as the job's user. That place is missing, full or not writable, or holds a leftover with the same job id.
steps:
  - by: admin
    do: On the node, check the directory that `$tmpdir` names.
    run: ls -ld {tmpdir}; df -h {tmpdir}
changes:
  - by: admin
    do: Mount or create it with the same mode as /tmp, free space, and clear leftovers of ended jobs.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/start_exec.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: "pbs_mom: LOG_ERROR::Permission denied (13) in TMakeTmpDir, Unable to make job transient directory: /local/812.head"
