title: Two GPUs cannot map each other's memory
match:
  - peer access is not supported between these two devices
  - CUDA_ERROR_PEER_ACCESS_UNSUPPORTED
  - cudaErrorPeerAccessUnsupported
  - peer mapping resources exhausted
  - failed to peer with device
cause: The cards or their PCIe layout do not allow peer-to-peer access, or more than eight PCIe peers were asked for.
steps:
  - do: Pairs that do not show OK cannot use it.
    run: nvidia-smi topo -p2p p
changes:
  - by: user
    do: Use a pair that supports it, or let NCCL copy through host memory, which is slower.
    file: job script
    set: export NCCL_P2P_DISABLE=1
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
examples: "NCCL WARN Cuda failure 217 'peer access is not supported between these two devices'"
