title: The partition is closed or cannot take this request now
match:
  - Required partition not available (inactive or drain)
  - Requested partition configuration not available now
  - Partition in DOWN state
  - System submissions disabled
cause: The partition is down, draining or inactive, usually for maintenance or retirement. "Configuration not available now" also appears when the job exceeds the partition's time or node limits.
steps:
  - do: Look at AVAIL, the time limit and the allowed job size.
    run: sinfo -o '%20P %8a %12l %s'
changes:
  - by: user
    do: Use a `--partition` that is up, keep `--time` and `--nodes` within its limits, or wait for the maintenance to end.
    basis: suggested
  - by: admin
    when: it should be open
    apply: scontrol update PartitionName={partition} State=UP
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)"
