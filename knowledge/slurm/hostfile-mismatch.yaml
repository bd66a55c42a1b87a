title: The host file does not match the task count
match:
  - Too few NodeNames in Slurm Hostfile
  - Failure getting NodeNames from hostfile
  - tasks but hostlist specified
  - With Arbitrary distribution you need to specify a nodelist
  - "--nodes is incompatible with --distribution=arbitrary"
  - Invalid --nodefile node file
  - "Invalid hostfile {path} contents on line"
  - "slurm_allocate_resources error opening file"
cause: With `--distribution=arbitrary` or `SLURM_HOSTFILE`, Slurm needs a readable list with one allocated node name for each task.
steps:
  - do: Compare the number of lines with `--ntasks`.
    run: wc -l "$SLURM_HOSTFILE"
changes:
  - by: user
    do: Build the file inside the job from `scontrol show hostnames`, and drop `--nodes`. Unset a leftover `SLURM_HOSTFILE`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/api/allocate.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
examples: "srun: error: Too few NodeNames in Slurm Hostfile"
