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
changes:
  - by: user
    when: "it is a system error that appears only with several nodes"
    do: "Name the cluster's network, since NCCL may have picked a bridge that other nodes cannot reach. If it then works only with `NCCL_IB_DISABLE=1`, report the InfiniBand set-up."
    file: "job script"
    set: "export NCCL_SOCKET_IFNAME={interface}"
    values: {"interface": "one that `ip -br addr` shows on every node"}
    basis: suggested
  - by: user
    when: "it runs in Docker"
    do: "Start the container with `--shm-size=1g --ulimit memlock=-1`."
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples: "ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error."
