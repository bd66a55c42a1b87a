title: MessageTimeout is above 100 seconds
role: harmless
match: MessageTimeout is too high for effective fault-tolerance
cause: The daemons log this as an error, but use the value. Slurm is merely slow to notice a dead node or controller.
steps:
  - do: If it was raised to hide timeouts, look for what keeps the controller busy.
    run: sdiag
sources: https://github.com/SchedMD/slurm/blob/slurm-21-08-8-2/src/common/read_config.c
examples: "slurmctld: error: MessageTimeout is too high for effective fault-tolerance"
