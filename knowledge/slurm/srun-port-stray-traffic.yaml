title: srun got a message that it could not read while waiting for nodes
weight: warning
match: Srun communication socket apparently being written to
gives_way_to: munge/*
cause: A message on srun's listening port failed authentication or made no sense. The sender is a port scanner, or a controller whose MUNGE key or clock differs. srun gives up at the fifth.
steps:
  - do: If it happens every time, ask the administrators to compare this host's MUNGE key and clock with the controller's.
changes:
  - by: admin
    when: it coincides with network scans
    do: Set `SrunPortRange`, and have the scanner skip those ports on the login nodes.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/allocate.c
examples: "srun: error: Srun communication socket apparently being written to by something other than Slurm"
