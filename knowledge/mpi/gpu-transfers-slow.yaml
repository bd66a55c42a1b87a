title: GPU-aware MPI is slow
symptoms:
  - CUDA-aware MPI is slower than copying through the host
  - osu_bw with device buffers gives very low bandwidth
  - GPUDirect RDMA does not seem to be used by MPI
  - GPU to GPU MPI transfers are slow and not using NVLink
  - UCX bandwidth with GPU memory is far below host memory
cause: Device buffers are being staged through host memory. Usually GPUDirect RDMA is missing, `UCX_TLS` leaves out the GPU transports, or the rank's GPU and network adapter are on different sockets.
steps:
  - do: Compare device with host bandwidth (`H H`), and read which protocol UCX chose.
    run: mpirun -np 2 -x UCX_PROTO_INFO=y osu_bw D D
  - do: Look for the peer memory module (not needed with dmabuf), and for the adapter nearest each GPU.
    run: lsmod | grep -E 'peermem|nv_peer_mem|gdrdrv'; nvidia-smi topo -m
changes:
  - by: user
    do: Unset `UCX_TLS` or add `cuda` or `rocm` to it, and set `UCX_NET_DEVICES` for each rank to the adapter beside its GPU. Let ranks on a node see each other's GPUs.
    basis: upstream
  - by: admin
    when: neither the module nor dmabuf is available
    apply: modprobe nvidia-peermem
    do: Load the peer memory module, also at boot.
    basis: upstream
sources: https://github.com/openucx/ucx/blob/master/docs/source/faq.md
