title: NCCL failed without showing why
role: fallback
match:
  - ncclSystemError
  - ncclInternalError
  - ncclUnhandledCudaError
  - ncclInvalidUsage
  - ncclInvalidArgument
  - NCCL error in
  - phrase: unhandled system error
    with_any: [nccl]
  - unhandled cuda error
  - NCCL WARN Cuda failure
  - Test NCCL failure
  - "NCCL WARN Call to {call} failed"
  - "NCCL WARN Failed to CUDA"
  - "NCCL error: invalid usage"
  - "NCCL error: invalid argument"
  - "NCCL error: internal error"
  - "please report this issue to the NCCL developers"
  - "unhandled system error (run with NCCL_DEBUG"
  - "NCCL WARN NET/OFI {call...} failed"
  - "NCCL WARN nvmlDeviceGetHandleByIndex"
  - "NCCL WARN nvmlDeviceGetHandleByPciBusId"
cause: These codes only name a class. System errors are usually the network interface, /dev/shm or locked memory; CUDA errors, memory or the driver; invalid usage, two ranks on one GPU.
steps:
  - do: Rerun with this, and paste the first `NCCL WARN` line.
    run: export NCCL_DEBUG=INFO
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples: "ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error."
