title: Intel MPI was told to use cross-memory attach, which is forbidden here
match: "I_MPI_SHM_CMA=2 CMA is not available"
cause: The kernel's `ptrace_scope` or the container does not let ranks read each other's memory.
changes:
  - by: user
    do: Copy through shared memory instead.
    file: job script
    set: export I_MPI_SHM_CMA=0
    basis: suggested
sources: https://github.com/oneapi-src/oneCCL/blob/master/src/atl/mpi/atl_mpi_ctx.cpp
examples: "MPI startup(): I_MPI_SHM_CMA=2 CMA is not available. Please enable ptrace for non-root users"
