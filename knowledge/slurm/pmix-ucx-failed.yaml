title: Slurm's PMIx plugin cannot start UCX
match:
  - Fail to init UCX
  - Fail to create UCX worker
  - Cannot open UCX lib
  - Fail to get UCX epoll fd
  - Unable to send UCX message
cause: The plugin can use UCX for its own traffic, and reads the job's `UCX_*` variables. They name devices that it cannot use, or its library is missing.
changes:
  - by: user
    do: Make the plugin use TCP. MPI's own traffic is not affected.
    file: job script
    set: export SLURM_PMIX_DIRECT_CONN_UCX=false
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/pmixp_dconn_ucx.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/pmixp_common.h
examples: "slurmstepd: error: cn04 [0] pmixp_dconn_ucx.c:245 [pmixp_dconn_ucx_prepare] mpi/pmix: ERROR: Fail to init UCX: No such device"
