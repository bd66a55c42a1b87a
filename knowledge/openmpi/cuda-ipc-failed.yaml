title: Sharing GPU memory between ranks failed
match:
  - The call to cuIpcOpenMemHandle failed
  - The call to cuIpcGetMemHandle failed
  - The call to cuIpcGetEventHandle failed
  - The call to cuIpcOpenEventHandle failed
  - The call to cuIpcCloseMemHandle failed
cause: Ranks on one node exchange GPU buffers through CUDA IPC. It fails when each rank sees only its own GPU, when device memory is full, or for buffers from managed or pooled allocators.
changes:
  - by: user
    do: Let all ranks see all the job's GPUs (`--gpus-per-node`, not `--gpus-per-task`), and call `cudaSetDevice` before `MPI_Init`.
    basis: suggested
  - by: user
    do: Or turn CUDA IPC off, which is slower.
    file: job script
    set: export OMPI_MCA_btl_smcuda_use_cuda_ipc=0
    basis: reported
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/cuda/help-mpi-common-cuda.txt
  - https://www.open-mpi.org/community/lists/users/2016/05/29109.php
examples: "The call to cuIpcOpenMemHandle failed. This is an unrecoverable error\nand will cause the program to abort."
