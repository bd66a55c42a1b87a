title: The RDMA libraries found no RDMA support on this machine
weight: warning
match:
  - "librdmacm: Warning: couldn't read ABI version"
  - "librdmacm: couldn't read ABI version"
  - unable to get RDMA device list
  - "librdmacm: Fatal: no RDMA devices found"
cause: The program is linked with RDMA support, but there is no adapter or its modules are not loaded. That is harmless on a machine without InfiniBand, where MPI goes on over TCP.
changes:
  - by: admin
    when: the node does have an adapter
    do: Load the user-space access modules.
    apply: modprobe -a ib_uverbs rdma_ucm
    basis: suggested
  - by: user
    when: it has none
    do: Ignore it, or skip the probe with `FI_PROVIDER=tcp` or Open MPI's `--mca btl ^openib`.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/issues/512
  - https://github.com/ofiwg/libfabric/issues/975
examples: "librdmacm: Fatal: unable to get RDMA device list"
