title: srun asks for more nodes than the job has
match:
  - Only allocated {have} nodes asked for {want}
  - Minimum node count > allocated node count
  - environment variable conflicts with allocated node count
  - option incompatible with count of allocated nodes
cause: Inside an allocation srun can use only its nodes. `-N` or an inherited node count is larger, or you are still in the shell of an earlier, smaller allocation.
steps:
  - do: See which job srun joins, and its size.
    run: echo $SLURM_JOB_ID $SLURM_JOB_NUM_NODES $SLURM_JOB_NODELIST
changes:
  - by: user
    do: Raise `--nodes` for the job, drop `-N` from srun, or `exit` the old allocation first.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/srun_job.c
examples: "srun: error: Only allocated 1 nodes asked for 2"
