title: MPICH turned off GPU support because no GPU was assigned
weight: warning
match: CUDA is setup in exclusive compute mode, but CUDA_VISIBLE_DEVICES is not set
cause: In exclusive mode a GPU serves one process, so each rank has to be told which is its own. Passing GPU buffers to MPI will now fail.
steps:
  - do: See the mode.
    run: nvidia-smi --query-gpu=compute_mode --format=csv
changes:
  - by: user
    do: Launch with `mpiexec -gpus-per-proc=1`, or set `CUDA_VISIBLE_DEVICES` for each rank.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/source_code/Summit.md
examples: "[yaksa] CUDA is setup in exclusive compute mode, but CUDA_VISIBLE_DEVICES is not set"
