title: MVAPICH2 could not set up RDMA CM
weight: warning
match:
  - RDMA CM Initialization failed
  - Please set MV2_USE_RDMA_CM=0 to disable RDMA CM
  - Disabling RDMA_CM based multicast
  - No IP enabled device found. Disabling rdma_cm multicast
  - "Failure joining multicast group for rdma_cm multicast"
  - "not using rdma cm based mcast"
  - "invalid hostname or IP address for rdma_cm multicast"
cause: RDMA CM needs an IP address on the adapter. On InfiniBand, MVAPICH2 2.x goes on without it; iWARP cannot.
steps:
  - do: See whether the IPoIB or RoCE interface is up and has an address.
    run: ip -br addr
changes:
  - by: user
    when: the fabric is InfiniBand
    file: job script
    set: export MV2_USE_RDMA_CM=0
    basis: upstream
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/rdma/ch3_init.c
examples: "Warning: RDMA CM Initialization failed. Continuing without RDMA CM support. Please set MV2_USE_RDMA_CM=0 to disable RDMA CM."
