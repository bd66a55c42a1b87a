title: MVAPICH2 suggests a faster start-up
role: harmless
match:
  - Setting MV2_HOMOGENEOUS_CLUSTER=1 can improve job startup performance
  - All nodes involved in the job were detected to be homogeneous
cause: This is only advice from MVAPICH2 2.3, and harmless.
changes:
  - by: user
    when: all your jobs run on identical nodes
    file: job script
    set: export MV2_HOMOGENEOUS_CLUSTER=1
    basis: upstream
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_param.c
examples: "[cn04:mpi_rank_0][rdma_param_handle_heterogeneity] All nodes involved in the job were detected to be homogeneous in terms of processors and interconnects."
