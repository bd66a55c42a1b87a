title: Open MPI used CUDA before the program had chosen a device
weight: warning
match:
  - The call to cuCtxGetCurrent() failed
  - The call to cuCtxGetDevice() failed
  - The call to cuMemHostRegister({arguments...}) failed
  - help-mpi-common-cuda.txt / cuMemHostRegister failed
cause: Open MPI tried to pin its buffers for GPU transfers, but there was no valid CUDA context yet, or the memory could not be pinned. Transfers may be slower.
changes:
  - by: user
    do: Select the GPU before `MPI_Init`, using `OMPI_COMM_WORLD_LOCAL_RANK`. If the program never passes GPU buffers, add `--mca btl ^smcuda`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/cuda/help-mpi-common-cuda.txt
examples: "WARNING: The call to cuCtxGetCurrent() failed while attempting to register"
