title: MVAPICH2 may not copy directly between ranks on a node
match:
  - Set MV2_SMP_USE_CMA=0 to disable CMA
  - phrase: CMA is not available
    with_any: [mpi_rank, MPIDI_CH3I, mvapich]
cause: Cross-memory attach needs permission to trace the other rank, which containers and Yama's `ptrace_scope` withhold.
changes:
  - by: user
    do: Copy through shared memory instead (MVAPICH2 2.x).
    file: job script
    set: export MV2_SMP_USE_CMA=0
    basis: upstream
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/rdma/ch3_smp_progress.c
examples: "[cn04:mpi_rank_1][MPIDI_CH3I_SMP_init] CMA is not available. Set MV2_SMP_USE_CMA=0 to disable CMA."
