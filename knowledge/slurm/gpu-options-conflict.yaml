title: The job describes its GPUs or CPUs in two ways that exclude each other
match:
  - is mutually exclusive with --ntasks-per-gpu
  - "--cpus-per-gpu are mutually exclusive"
  - "--cpus-per-gpu is mutually exclusive with"
  - "--gpus-per-node and --gres=gpu are mutually exclusive"
  - Inconsistent values set to --ntasks-per-gpu
  - SLURM_NTASKS_PER_TRES are mutually exclusive
  - "--gpus-per-socket option requires --sockets-per-node"
cause: "`--ntasks-per-gpu` cannot go with per-task or per-node task options, nor `--cpus-per-gpu` with `--cpus-per-task`. srun inherits the job's options as `SLURM_*` variables, so a pair that sbatch accepted can still fail there."
steps:
  - do: Run this just before srun to see what it inherits.
    run: env | grep -E 'SLURM_.*_PER_'
changes:
  - by: user
    do: Use one scheme, such as `--ntasks-per-node` with `--gres=gpu:N` and `--cpus-per-task`.
    basis: suggested
  - by: user
    when: a workflow tool adds --ntasks-per-gpu
    do: Turn that off in the tool, or clear it before srun.
    apply: unset SLURM_NTASKS_PER_GPU SLURM_NTASKS_PER_TRES
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/issues/373
examples: "srun: fatal: --gpus-per-task is mutually exclusive with --ntasks-per-gpu and SLURM_NTASKS_PER_GPU"
