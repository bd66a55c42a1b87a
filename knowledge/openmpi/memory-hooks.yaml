title: Open MPI or UCX could not install its memory hooks
weight: warning
match:
  - UCX is unable to handle VM_UNMAP event
  - A process attempted to use the "leave pinned" MPI feature
cause: The registration cache must learn when memory is freed. Another library or the load order defeated the hooks, which can cost speed or, rarely, corrupt messages.
changes:
  - by: user
    do: Let Open MPI supply the hooks. For the "leave pinned" wording, set `mpi_leave_pinned` to 0 instead.
    file: job script
    set: export OMPI_MCA_opal_common_ucx_opal_mem_hooks=1
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/ucx/common_ucx.c
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/rcache/base/help-rcache-base.txt
examples: "[cn04:88] common_ucx.c:162  Warning: UCX is unable to handle VM_UNMAP event. This may cause performance degradation or data corruption."
