title: The GPUDirect RDMA module will not load
match:
  - "could not insert 'nvidia_peermem'"
  - "could not insert 'nv_peer_mem'"
  - Unknown symbol ib_register_peer_memory_client
  - disagrees about version of symbol ib_register_peer_memory_client
symptoms:
  - GPUDirect RDMA is not used and nvidia_peermem will not load
cause: nvidia-peermem must be built against the RDMA stack that is running. It was built before MLNX_OFED or DOCA was installed or updated, or the kernel's own stack lacks the peer-memory interface.
steps:
  - by: admin
    do: No output means that the running RDMA stack lacks the interface.
    run: grep ib_register_peer_memory_client /proc/kallsyms
changes:
  - by: admin
    do: Install OFED first, then reinstall the NVIDIA driver so that the module is rebuilt.
    apply: modprobe nvidia-peermem
    basis: suggested
  - by: admin
    when: you use the open NVIDIA modules on a recent kernel
    do: Leave it out; NCCL uses DMA-BUF instead.
    basis: upstream
sources: [https://github.com/Mellanox/nv_peer_memory/issues/84, https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst]
examples: "modprobe: ERROR: could not insert 'nvidia_peermem': Invalid argument"
