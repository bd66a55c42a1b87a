title: This cluster's select plugin does not support the --gpus options
match:
  - Requested GRES option unsupported by configured SelectType plugin
  - option unsupported by configured SelectType plugin
cause: "`--gpus`, `--gpus-per-task`, `--cpus-per-gpu` and `--mem-per-gpu` need `select/cons_tres`. The older plugins take only `--gres`."
steps:
  - do: See which plugin is in use.
    run: scontrol show config | grep SelectType
changes:
  - by: user
    do: Replace the `--gpus...` and `...-per-gpu` options.
    file: job script
    remove: "#SBATCH --gpus"
    set: "#SBATCH --gres=gpu:{count}"
    values: {count: GPUs per node}
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Requested GRES option unsupported by configured SelectType plugin"
