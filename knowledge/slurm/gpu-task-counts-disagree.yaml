title: The GPU and task counts do not add up
match:
  - phrase: Failed to validate job spec
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct, gres, gpus]
  - ntasks_per_tres was specified, but there was either no task count
  - needs either a GRES GPU specification or a node/ntask specification
  - because there are no allocated GPUs
cause: "`--gpus-per-task` and `--ntasks-per-gpu` tie GPUs to tasks. The task count is missing, or the totals given by `--gpus`, `--gres` and `--ntasks` contradict it."
changes:
  - by: user
    do: Give `--ntasks` with `--gpus-per-task` and no other GPU count, or use only `--gpus-per-node` with `--ntasks-per-node`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
  - https://github.com/aws/aws-parallelcluster/pull/3452
examples: "sbatch: error: Failed to validate job spec. --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed.\nsbatch: error: Invalid generic resource (gres) specification"
