title: The GPU's memory is full
match:
  - CUDA out of memory
  - "CUDA error: out of memory"
  - CUDA_ERROR_OUT_OF_MEMORY
  - cudaErrorMemoryAllocation
  - torch.cuda.OutOfMemoryError
  - cupy.cuda.memory.OutOfMemoryError
  - "Cuda failure {code} 'out of memory'"
  - "cuda runtime error (2) : out of memory"
  - OOM when allocating tensor with shape
  - phrase: "RESOURCE_EXHAUSTED: Out of memory"
    with_any: [xla, jax]
  - phrase: ran out of memory trying to allocate
    unless: [this is not a failure]
  - CUBLAS_STATUS_ALLOC_FAILED
  - CUDNN_STATUS_ALLOC_FAILED
  - CUFFT_ALLOC_FAILED
  - Cuda memory space failed to allocate
  - "cudaMalloc failed: out of memory"
  - "GPUassert: out of memory"
  - phrase: "returned error 2: Out of memory"
    with_any: ["cuMemAlloc", "cuMemAllocManaged", "cuLaunchKernel"]
  - "CUSPARSE_STATUS_ALLOC_FAILED"
  - "CUSOLVER_STATUS_ALLOC_FAILED"
  - "CURAND_STATUS_ALLOCATION_FAILED"
symptoms:
  - training runs out of GPU memory
  - model fits on one GPU type but runs out of VRAM on another
  - requesting more memory from the scheduler does not fix CUDA OOM
  - GPU memory fills up after a few batches
  - JAX or TensorFlow grabs nearly all GPU memory at import
cause: The work does not fit on the card, or another process is using it. Asking the scheduler for more `--mem` does not add GPU memory.
steps:
  - do: While it runs, list the users of each GPU. Several of your ranks on one card means that they all chose device 0.
    run: nvidia-smi
changes:
  - by: user
    do: Lower the batch size or problem size, use mixed precision or gradient checkpointing, or take a larger GPU.
    basis: suggested
  - by: user
    when: ranks share a card
    do: Select the device by local rank, as in `torch.cuda.set_device(local_rank)`, and load checkpoints with `map_location="cpu"`.
    basis: suggested
  - by: user
    when: PyTorch reports much memory reserved but unallocated
    do: Reduce fragmentation.
    file: job script
    set: export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True
    basis: suggested
  - by: user
    when: JAX or TensorFlow takes most of the card at start
    do: Set `XLA_PYTHON_CLIENT_PREALLOCATE=false` or `TF_FORCE_GPU_ALLOW_GROWTH=true`.
    basis: suggested
sources: [https://github.com/huggingface/accelerate/issues/1519, https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html]
examples: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 39.39 GiB"
