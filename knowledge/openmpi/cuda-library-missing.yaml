title: A CUDA-aware Open MPI found no NVIDIA driver
weight: warning
match:
  - The library attempted to open the following supporting CUDA libraries
  - CUDA-aware support is disabled
  - help-mpi-common-cuda.txt / dlopen failed
cause: "`libcuda.so.1` comes with the GPU driver and is absent on this node or in this container. That is harmless for CPU jobs."
changes:
  - by: user
    when: the job uses no GPU
    do: Hide the warning.
    file: job script
    set: export OMPI_MCA_opal_warn_on_missing_libcuda=0
    basis: upstream
  - by: user
    when: it needs GPUs
    do: Run on a GPU node, and start containers with `--nv` or `--gpus all`.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/cuda/help-mpi-common-cuda.txt
examples: "The library attempted to open the following supporting CUDA libraries,\nbut each of them failed.  CUDA-aware support is disabled."
