title: Jobs were killed because their partition or nodes changed
match:
  - on defunct partition
  - due to change in socket/core configuration of allocated nodes
  - due to use of unsupported GRES options
  - phrase: Clean start required
    with_any:
      - slurmctld
      - selection plugin
symptoms:
  - running jobs were killed when we restarted slurmctld with a new config
  - slurm jobs vanished after a partition was renamed or removed
  - scontrol reconfigure cancelled the jobs on nodes we took out
cause: "At restart, slurmctld ends jobs that no longer fit slurm.conf: their partition is gone, or the CPU layout or `SelectType` changed under them."
steps:
  - do: List the jobs that were lost, so that their owners can resubmit.
    run: sacct -a -X -S now-2hours -E now -s NODE_FAIL,FAILED,CANCELLED
changes:
  - by: admin
    do: Drain a partition or node and let its jobs finish before removing or reshaping it.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/read_config.c
examples:
  - "error: Killing JobId=812 on defunct partition debug"
