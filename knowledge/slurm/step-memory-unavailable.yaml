title: The step asks for more memory than the job has left
match: Memory required by task is not available
cause: srun's memory request, typed or inherited through `SLURM_MEM_PER_CPU` or `SLURM_MEM_PER_NODE`, exceeds what the job holds on a node or what other steps leave. It is common when a job is submitted from inside another.
steps:
  - do: Run this just before srun and compare the two.
    run: env | grep SLURM_MEM; scontrol show job $SLURM_JOB_ID | grep -i mem
changes:
  - by: user
    do: Drop inherited values and srun's own `--mem`, or raise the job's memory. Give parallel steps shares that add up to no more than the job's.
    file: job script
    where: before srun
    add: unset SLURM_MEM_PER_CPU SLURM_MEM_PER_NODE
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/eth-cscs/DLA-Future/issues/337
examples: "srun: error: Unable to create step for job 6101: Memory required by task is not available"
