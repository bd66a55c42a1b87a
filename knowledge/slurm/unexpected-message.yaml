title: The controller answered with something other than the expected reply
weight: broad
match:
  - phrase: Unexpected message received
    with_any:
      - sbatch
      - srun
      - squeue
      - sinfo
      - scontrol
      - salloc
      - slurm_load_jobs
      - slurm_load_partitions
      - slurmd
      - slurm
      - scancel
gives_way_to:
  - slurm/configless-fetch-failed
cause: The request was cut short, typically while slurmctld was overloaded, restarting or being reconfigured. If it never works, the client and controller versions may differ.
steps:
  - do: Check that the controller is up, and whether the job was queued after all.
    run: scontrol ping; squeue -u $USER
changes:
  - by: user
    do: Retry after a minute, and slow down submissions and status polling in workflow tools.
    basis: suggested
  - by: admin
    do: Look in slurmctld.log for a restart at that time, and in `sdiag` for heavy RPC users. Raise `MessageTimeout` if the controller is merely slow.
    basis: suggested
sources:
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/issues/313
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples:
  - "slurm_load_jobs error: Unexpected message received"
