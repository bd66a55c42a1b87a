title: Two partitions share a relative QOS
match:
  - A relative QOS must be unique per partition
  - already uses relative QOS
cause: The limits of a QOS with the `Relative` flag are percentages of one partition, so only one partition may have it. slurmctld will not start otherwise.
steps:
  - by: admin
    do: Find the partitions that name it.
    run: grep -i 'QOS=' /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Make a QOS for each partition with `sacctmgr add qos`, and name it on that partition's line.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/read_config.c
examples: "fatal: QOS half is a relative QOS. A relative QOS must be unique per partition. Please check your configuration and adjust accordingly"
