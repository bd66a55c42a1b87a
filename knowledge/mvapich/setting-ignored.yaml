title: MVAPICH2 cannot use one of your MV2_ settings
weight: warning
match:
  - Wrong value specified for MV2_FORCE_HCA_TYPE
  - Wrong value specified for MV2_FORCE_ARCH_TYPE
  - either does not exist on this machine or is deemed unusable due to heterogeneity
  - XRC support is not configured. Please retry
  - XRC and only UD cannot be set at the same time
  - User selected support for CMA and LiMIC2
  - Cannot have more than one QP with UD_ONLY
  - Value for MV2_USE_RoCE_MODE must either be 1 or 2
  - MV2_CPU_BINDING_POLICY should be bunch, scatter or hybrid
  - Scatter is not a valid policy for single-socket systems
  - COMPACT mapping is only meant for hardware multi-threaded
  - MV2_USE_BLOCKING=1 only supports MPI_THREAD_SERIALIZED
cause: A variable names hardware that this node lacks, needs a feature that this build lacks, or contradicts another. MVAPICH2 mostly goes on with a default, so the tuning that you meant is not in effect.
steps:
  - do: Inside the job, list the settings, including those that modules made.
    run: env | grep ^MV2_
changes:
  - by: user
    do: Correct or unset the one that the message is about. Take adapter names for `MV2_IBA_HCA` from `ibv_devices`.
    basis: suggested
sources:
  - https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/channels/mrail/src/gen2/ibv_param.c
  - https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/channels/common/src/detect/hca/mv2_hca_detect.c
  - https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/src/mpid_init.c
examples: "[cn04:mpi_rank_0][mv2_get_hca_type] Wrong value specified for MV2_FORCE_HCA_TYPE"
