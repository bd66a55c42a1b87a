title: MPI over the verbs provider stalls when nodes are full
symptoms:
  - MPI over libfabric verbs hangs at startup with many ranks per node but starts with one or two
  - job works with the sockets or tcp provider but hangs with FI_PROVIDER=verbs
cause: The verbs provider connects ranks through RDMA CM. That needs working IPoIB addresses and locked memory for every connection, and old driver stacks stall under many at once.
steps:
  - do: Check the limit and the address, then rerun with `FI_LOG_LEVEL=info`.
    run: ulimit -l; ip -br addr show ib0
changes:
  - by: user
    do: Name the interface with `FI_VERBS_IFACE=ib0`, and share receive queues to save memory.
    file: job script
    set: export FI_OFI_RXM_USE_SRX=1
    basis: suggested
  - by: admin
    do: Update MLNX_OFED or rdma-core, and libfabric.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_verbs.7.md
  - https://github.com/ofiwg/libfabric/issues/5335
