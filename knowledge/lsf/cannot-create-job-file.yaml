title: mbatchd cannot store the job's file
match: "Cannot create job info file"
cause: mbatchd writes each job's script under `LSB_SHAREDIR`. That file system is probably full, out of inodes, or not writable by the LSF administrator.
steps:
  - do: Submit again. If it still fails, tell the administrators; the job is not at fault.
  - by: admin
    do: On the management host, check the directory and the mbatchd log.
    run: df -h {sharedir}; df -i {sharedir}
changes:
  - by: admin
    do: Free space by archiving old numbered lsb.acct and lsb.events files, never the live ones, or restore the owner of logdir/info.
    basis: suggested
sources: https://github.com/marbl/canu/issues/2086
examples: Cannot create job info file. Job not submitted.
