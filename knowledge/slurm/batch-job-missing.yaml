title: A batch job vanished from its node
match:
  - missing from batch node {node}
  - not found BatchStartTime after startup
symptoms:
  - slurm requeues jobs just after launch on freshly booted nodes
  - batch job vanished from its node when slurmd came back
cause: The node reported its jobs and this one was not among them. The node rebooted, slurmd lost its spool directory, or the launch took longer than `BatchStartTimeout` (10 seconds).
steps:
  - do: Compare `BootTime` and `SlurmdStartTime` with the job's start.
    run: scontrol show node {node}
changes:
  - by: admin
    when: the node did not restart
    do: Allow slow launches more time.
    file: slurm.conf
    set: BatchStartTimeout=120
    apply: scontrol reconfigure
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - Batch JobId=812 missing from batch node cn04 (not found BatchStartTime after startup), Requeuing job
