title: MPICH could not share a GPU buffer between ranks on a node
match:
  - gpu_ipc_handle_map failed
  - gpu_ipc_handle_create failed
cause: The receiving rank cannot open the sender's GPU memory, because each sees only its own GPU or a cached handle outlived its buffer.
steps:
  - do: See whether each rank can see all the node's GPUs.
    run: srun nvidia-smi -L
changes:
  - by: user
    do: Request GPUs by node and not by task, and choose the device in the program. Link the MPI library ahead of the CUDA runtime so that it notices freed buffers.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/issues/7304
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPIDI_GPU_ipc_handle_map(360)..:  gpu_ipc_handle_map failed"
