title: MVAPICH2 found no usable InfiniBand adapter
match:
  - No active HCAs found on the system
  - No HCAs found on the system
  - Not enough ports are in active state
  - the user requested for is not available on the system
  - Failed to open the HCA context
  - phrase: No IB device found
    with_any: [rdma_open_hca, MPI_Init, MPIDI_CH3_Init, mpi_rank]
  - phrase: Failed to open HCA
    with_any: [rdma_open_hca, rdma_iba, MPIDI_CH3, mpi_rank]
  - cannot retrieve hca device
cause: This MVAPICH2 2.x build needs InfiniBand, and the node (often a login node or container) has no adapter, no active port, or not the one named in `MV2_IBA_HCA`.
steps:
  - do: On that node, look for a port in state PORT_ACTIVE. PORT_INIT means no subnet manager; PORT_DOWN means no link.
    run: ibv_devinfo
changes:
  - by: user
    when: another adapter is active
    file: job script
    set: export MV2_IBA_HCA={device}
    values: {device: "the active adapter, such as mlx5_0"}
    basis: upstream
  - by: user
    when: the node has no InfiniBand
    do: Run on the compute nodes, or use an MPI built for TCP.
    basis: suggested
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
examples: "rdma_open_hca(1041)....: No active HCAs found on the system!!!"
