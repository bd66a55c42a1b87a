title: slurmctld kept a partition's saved settings over slurm.conf's
weight: warning
match:
  - "error: Partition {partition} {setting} differs from slurm.conf"
  - "Partition {partition} missing from slurm.conf, restoring it"
cause: slurmctld was started with `-R`, or `ReconfigFlags=KeepPartInfo` is set, so values from the running state win over edits to the file.
steps:
  - do: See the flag and the values in force.
    run: scontrol show config | grep ReconfigFlags; scontrol show partition {partition}
changes:
  - by: admin
    do: Make the same change with `scontrol update PartitionName={partition}`, or drop `KeepPartInfo` and `-R` so that the file wins.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/slurm-21-08-8-2/src/slurmctld/read_config.c
examples: "slurmctld: error: Partition batch MaxTime differs from slurm.conf"
