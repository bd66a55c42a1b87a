title: NVSHMEM could not start through the job's launcher
match:
  - Bootstrap unable to load 'nvshmem_bootstrap
  - phrase: Bootstrap plugin init failed for
    with_any: [nvshmem]
  - phrase: Bootstrap library dlopen failed for
    with_any: [nvshmem]
  - nvshmem_bootstrap failed
cause: NVSHMEM loads a plugin to talk to MPI or PMI. The plugin, or the MPI that it was built for, is not on the library path, or the launcher speaks another PMI.
steps:
  - do: A `not found` line is the missing library.
    run: ldd $NVSHMEM_HOME/lib/nvshmem_bootstrap_*.so
changes:
  - by: user
    do: Put NVSHMEM's lib directory on `LD_LIBRARY_PATH`, and load the MPI that it was built with.
    basis: suggested
  - by: user
    when: the program is started by `srun --mpi=pmix` without MPI
    do: Name the launcher's interface; use `PMI-2` for `--mpi=pmi2`.
    file: job script
    set: export NVSHMEM_BOOTSTRAP_PMI=PMIX
    basis: upstream
sources:
  - https://github.com/NVIDIA/nvshmem/blob/devel/src/host/bootstrap/bootstrap_loader.cpp
  - https://github.com/NVIDIA/nvshmem/blob/devel/src/include/host/env/env_defs.h
examples: "bootstrap_loader.cpp:45: NULL value Bootstrap unable to load 'nvshmem_bootstrap_mpi.so.3'"
