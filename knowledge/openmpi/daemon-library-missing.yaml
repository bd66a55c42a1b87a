title: Open MPI's daemon lacks a shared library on the remote node
match:
  - "orted: error while loading shared libraries"
  - "prted: error while loading shared libraries"
  - "orted: error while loading shared libraries: {library}: cannot open shared object file: No such file or directory"
  - "prted: error while loading shared libraries: {library}: cannot open shared object file: No such file or directory"
cause: The daemon needs a library, often the compiler's (`libimf.so`) or hwloc, that the node's non-interactive shell cannot find. `-x LD_LIBRARY_PATH` does not help, as it reaches only the ranks.
steps:
  - do: List what is missing there.
    run: ssh {node} ldd $(command -v orted prted)
changes:
  - by: user
    do: Load the compiler and MPI modules, or set `LD_LIBRARY_PATH`, at the top of `~/.bashrc`.
    basis: upstream
  - by: admin
    do: Install the library on the compute nodes, or rebuild Open MPI with its directory in the rpath (`LDFLAGS=-Wl,-rpath,DIR`).
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
examples: "orted: error while loading shared libraries: libimf.so: cannot open shared object file: No such file or directory"
