title: Slurm refused the job's burst buffer request
match:
  - Burst Buffer request invalid
  - Burst Buffer permission denied
  - Burst Buffer resource limit exceeded
cause: The `--bb` option or a `#DW`, `#BB` or `#BB_LUA` line is malformed, names an unknown pool or too much space, or you are not among the buffer's allowed users.
steps:
  - do: See the pools, free space and allowed users.
    run: scontrol show burstbuffer
changes:
  - by: user
    do: Correct the request, or remove those lines if the script came from another cluster.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Burst Buffer request invalid"
