title: The step asks for GPUs that the job does not hold
match:
  - Insufficient GRES available in allocation
  - "Unable to create step for job {job}: Invalid generic resource (gres) specification"
cause: A step can use only GPUs that were allocated to the job, of the same type, on the nodes where it runs.
steps:
  - do: Compare the job's `gres/gpu` with srun's options.
    run: scontrol show job {job} | grep -i tres
changes:
  - by: user
    do: Ask for the GPUs in `sbatch` or `salloc` (`--gpus-per-node`), and for no more than that on the srun line. A step that needs none takes `--gres=none`.
    file: job script
    set: "#SBATCH --gpus-per-node={count}"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: Unable to create step for job 6102: Invalid generic resource (gres) specification"
