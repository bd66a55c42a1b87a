title: The job names no partition and the cluster has no default
match:
  - No partition specified or system default partition
  - A partition has not been provided
  - phrase: "default partition not set"
    with_any: [slurm, _part_access_check, _get_job_parts, job_create, "error:"]
cause: No `--partition` reached Slurm and no partition is the default. `#SBATCH` lines below the script's first command are ignored.
steps:
  - do: List the partitions; a default would carry `*`.
    run: sinfo --summarize
changes:
  - by: user
    file: job script
    set: "#SBATCH --partition={name}"
    values: {name: a partition that sinfo lists}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    file: slurm.conf
    where: the PartitionName line of the partition for general use
    set: Default=YES
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/ResearchComputing/Documentation/blob/main/docs/running-jobs/error-status-codes.md
examples: "srun: error: Unable to allocate resources: No partition specified or system default partition"
