title: The job asked to start at once and could not
match:
  - Immediate execution impossible
  - Job can not start immediately
  - "Unable to allocate resources: Requested nodes are busy"
  - "Job submit/allocate failed: Requested nodes are busy"
cause: With `--immediate` (`-I`), which interactive wrappers often add, Slurm gives up instead of queueing when resources are not free in time.
steps:
  - do: Look for idle nodes.
    run: sinfo -t idle,mix
changes:
  - by: user
    do: Drop `--immediate` or give it longer (`--immediate=600`), or ask for less. Lower-case `-i` is the input file.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: Unable to allocate resources: Requested nodes are busy"
