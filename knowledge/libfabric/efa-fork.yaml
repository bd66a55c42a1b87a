title: The EFA provider aborted because the program forked
match:
  - the Libfabric EFA provider is operating in a condition that could result in memory corruption
  - For the Libfabric EFA provider to work safely when fork() is called
symptoms:
  - MPI job on EFA aborts when it forks a subprocess
cause: On older kernels, a child process (a data loader, `subprocess`, `system()`) can corrupt memory that is registered with the adapter, unless fork support is on.
changes:
  - by: user
    file: job script
    set: export FI_EFA_FORK_SAFE=1
    basis: upstream
sources: https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_fork_support.c
examples: "As a result, the Libfabric EFA provider is operating in a condition that could result in memory corruption or other system errors."
