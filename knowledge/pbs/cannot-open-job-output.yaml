title: pbs_mom cannot create the job's output files
match:
  - "unable to open standard output/error"
  - "unable to open stdout/stderr descriptors"
  - "cannot open job stderr/stdout files"
  - "cannot open/create stdout/stderr file"
cause: The node's spool or temporary directory is full or has lost its mode 1777, or output goes straight to a home directory that is over quota or not mounted.
steps:
  - by: admin
    do: On the node, check the spool's space and mode.
    run: df -h /var/spool; ls -ld /var/spool/*/spool
changes:
  - by: admin
    do: Free space by moving old files out of `undelivered`, and restore the spool's installed permissions.
    basis: suggested
  - by: user
    when: the job uses -k
    do: Free space in your home directory.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/resmom/start_exec.c
examples: 'pbs_mom: LOG_ERROR::No space left on device (28) in open_std_out_err, unable to open standard output/error'
