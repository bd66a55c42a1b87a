title: The GPU binding does not fit the GPUs that the step has
match:
  - Not enough gres to bind
  - Not enough gpus to bind
  - Not enough shared gres to bind
  - does not specify any devices within the allocation
  - Binding to the first device in the allocation instead
cause: A node has more tasks than GPUs to give them, or a `--gpu-bind` map names GPUs that the step lacks. Tasks then share the first GPU or get none.
steps:
  - do: With your own srun options, see what each task gets.
    run: srun --label nvidia-smi -L
changes:
  - by: user
    do: Set `--ntasks-per-node` to match `--gpus-per-node`, and use `map_gpu` only on whole nodes. If the program picks its own GPU, use `--gpu-bind=none`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples: "slurmstepd: error: Not enough gres to bind 1 per task"
