title: MVAPICH2 could not share the node's topology between ranks
weight: warning
match:
  - Disabling hwloc topology broadcast
  - Please retry after setting MV2_BCAST_HWLOC_TOPOLOGY=0
cause: The launcher gave no local rank, or the temporary topology file could not be used. With "Disabling", each rank reads the topology itself and the job goes on.
changes:
  - by: user
    do: Skip the broadcast (MVAPICH2 2.3).
    file: job script
    set: export MV2_BCAST_HWLOC_TOPOLOGY=0
    basis: upstream
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/common/src/affinity/hwloc_bind.c
examples: "[cn04:mpi_rank_0][smpi_load_hwloc_topology] WARNING! Invalid my_local_id: -1, Disabling hwloc topology broadcast"
