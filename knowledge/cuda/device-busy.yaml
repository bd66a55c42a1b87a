title: The GPU is reserved by another process
match:
  - "CUDA-capable device(s) is/are busy or unavailable"
  - all CUDA-capable devices are busy or unavailable
  - CUDA_ERROR_DEVICE_UNAVAILABLE
  - cudaErrorDevicesUnavailable
  - exclusive-thread device already in use by a different thread
  - "The requested CUDA device could not be loaded"
symptoms:
  - only one process can use the GPU, the second fails
  - GPU is in exclusive mode and my ranks cannot share it
  - GPU accepts one process at a time and a second cannot create a context
cause: In Exclusive_Process compute mode a GPU takes one process, and a second rank, worker or leftover process asked for it. A GPU that needs a reset gives the same error.
steps:
  - do: See the compute mode and the holders. Default mode with no process points to a faulty GPU; report the node.
    run: nvidia-smi -q -d COMPUTE,PIDS
changes:
  - by: user
    do: Run one process on each GPU, or share it through MPS.
    basis: suggested
  - by: admin
    when: sharing should be allowed
    do: Set the default compute mode.
    apply: nvidia-smi -c DEFAULT
    risk: Other processes can then use the memory of a GPU that a job holds.
    undo: Run `nvidia-smi -c EXCLUSIVE_PROCESS`.
    basis: suggested
  - by: user
    when: "you run one process for each GPU already"
    do: "Make each choose its device before any CUDA call (`torch.cuda.set_device(local_rank)`), and do not overwrite the scheduler's `CUDA_VISIBLE_DEVICES`: a fixed 0 may be another job's card."
    basis: suggested
  - by: admin
    when: "the mode is default and nothing holds the GPU"
    do: "Look for Xid errors in `dmesg`, then drain the node and reset the GPU. On a virtual GPU, check the licence in `nvidia-smi -q`."
    basis: suggested
sources:
  - "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
  - https://github.com/jax-ml/jax/issues/23770
  - https://github.com/openmm/openmm/issues/3518
examples: "RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable"
