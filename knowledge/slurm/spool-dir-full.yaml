title: The node's Slurm spool directory is full
match:
  - SlurmdSpoolDir is full
  - Slurmd could not create a batch directory or file
symptoms:
  - slurm nodes drain when their local disk fills up
  - batch jobs fail on a node whose /var is full
cause: slurmd could not write the job script under `SlurmdSpoolDir`, usually because /tmp, logs or container images filled the node's root file system.
steps:
  - by: admin
    do: On the node, check space and inodes.
    run: df -h /var/spool; df -i /var/spool
changes:
  - by: admin
    do: Free disk space, keep jobs' temporary files on another file system, and resume the node.
    apply: scontrol update NodeName={node} State=RESUME
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/mgr.c
examples:
  - Reason=SlurmdSpoolDir is full [root@2025-04-01T10:02:11]
