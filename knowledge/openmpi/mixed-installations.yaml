title: Libraries from two Open MPI installations are mixed
match:
  - "symbol lookup error: {file}: undefined symbol: opal_{name}"
  - "symbol lookup error: {file}: undefined symbol: orte_{name}"
  - "symbol lookup error: {file}: undefined symbol: prte_{name}"
  - "symbol lookup error: {file}: undefined symbol: mca_{name}"
  - "undefined symbol: opal_{name}"
  - "undefined symbol: orte_{name}"
  - "undefined symbol: prte_{name}"
  - "undefined symbol: mca_base_{name}"
  - undefined reference to `opal_{name}
  - undefined reference to `orte_{name}
  - undefined reference to `mca_base_{name}
  - Symbol `orte_{name}' has different size in shared object
gives_way_to: [openmpi/plugin-missing-symbol, mpi/conda-linker]
cause: "`libmpi` and its helpers `libopen-pal` and `libopen-rte` must come from one build. The linker or loader found another version's first, or none, typically with a system package beside a copy in `/usr/local` or conda."
steps:
  - do: All paths must share one prefix.
    run: type -a mpirun mpicc; ldd $(command -v ompi_info) | grep -E 'libmpi|libopen-'
changes:
  - by: user
    do: Put one installation's `bin` first in `PATH` and its `lib` first in `LD_LIBRARY_PATH`, then rebuild with its `mpicc`.
    basis: suggested
  - by: admin
    do: Remove the spare installation from the default paths and run `ldconfig`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/6907
  - https://github.com/open-mpi/ompi/issues/3763
examples: "mpirun: symbol lookup error: mpirun: undefined symbol: opal_libevent2022_event_base_loop"
