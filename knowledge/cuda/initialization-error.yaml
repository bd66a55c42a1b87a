title: CUDA could not be initialised
weight: broad
match:
  - "CUDA error: initialization error"
  - cudaErrorInitializationError
  - CUDA_ERROR_NOT_INITIALIZED
  - CUDA driver initialization failed
  - "Error 3: initialization error"
  - Unexpected error from cudaGetDeviceCount
  - "CudaSupportError: Error at driver init"
  - "Cuda failure {code} 'initialization error'"
  - "GPUassert: initialization error"
  - "cuda runtime error (3) : initialization error"
cause: Either the process was forked after its parent used CUDA, or the node's driver is not ready.
steps:
  - do: Try a fresh process in the same job. If this fails too, report the node.
    run: python -c "import ctypes; print(ctypes.CDLL('libcuda.so.1').cuInit(0))"
changes:
  - by: user
    when: it prints 0
    do: Start workers with the `spawn` method, or before the first CUDA call.
    basis: suggested
  - by: admin
    when: it prints another number
    do: Check `nvidia_uvm`, the fabric manager, MIG mode without instances, and Xid lines in `dmesg`.
    basis: suggested
  - by: "user"
    when: "NCCL reports it, and its `+cuda` version is above its `cudaDriverVersion`"
    do: "Use an NCCL or PyTorch built for the driver's CUDA version, and take any `compat` or `stubs` directory out of `LD_LIBRARY_PATH`."
    basis: "suggested"
sources: https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp
examples: "RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu."
