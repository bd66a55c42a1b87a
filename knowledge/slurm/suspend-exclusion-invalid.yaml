title: Power saving ignores a list of excluded nodes or partitions
weight: warning
match:
  - Invalid SuspendExcNodes {nodes} some nodes may be ignored
  - Invalid SuspendExcPart {partition} ignored
cause: The list names something that slurm.conf does not define, so nodes that should stay up may be powered down.
steps:
  - do: Compare the lists with the real names.
    run: scontrol show config | grep SuspendExc; sinfo -o '%P %N'
changes:
  - by: admin
    do: Correct `SuspendExcNodes` or `SuspendExcParts` in slurm.conf.
    apply: scontrol reconfigure
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/power_save.c
examples: "error: Invalid SuspendExcPart gpu ignored"
