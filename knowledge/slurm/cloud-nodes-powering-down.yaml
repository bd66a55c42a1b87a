title: Jobs wait for cloud nodes that are still powering down
symptoms:
  - slurm nodes stay in idle% powering down and new jobs must wait
  - job submitted just after scale down waits minutes for the same nodes
  - cloud nodes are stuck in POWERING_DOWN although the vm is deleted
  - slurm cloud nodes shut down too quickly between jobs and boot again
  - after slurm nodes scale in my next job cannot start for ten minutes
cause: After `SuspendTime` of idleness a node is powered down, and it cannot be used until `SuspendTimeout` has passed, however soon the machine is gone.
steps:
  - do: "`%` marks the nodes that are powering down."
    run: sinfo -o '%P %D %t'; scontrol show config | grep ^SuspendTime
changes:
  - by: admin
    do: Raise `SuspendTime` (`ScaledownIdletime` in ParallelCluster) to span the gaps between jobs, or keep some nodes up with `SuspendExcNodes`. Lower `SuspendTimeout` only as far as a deletion really takes.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
