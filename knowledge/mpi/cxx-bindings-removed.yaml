title: The code needs the MPI C++ bindings, which this MPI lacks
match:
  - "error: 'MPI' has not been declared"
  - use of undeclared identifier 'MPI'
  - cannot find -lmpi_cxx
  - "libmpi_cxx.so.{version}: cannot open shared object file: No such file or directory"
  - The MPI C++ bindings were deprecated in the MPI-2.2
cause: The `MPI::` classes left the standard in MPI-3. Open MPI 2 to 4 build them only on request, and version 5 not at all.
changes:
  - by: user
    do: Rebuild the program against the MPI in use. If its source uses `MPI::`, change to the C calls, or use MPICH or an Open MPI 4 configured with `--enable-mpi-cxx`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/config/ompi_deleted_options.m4
examples: "main.cpp:8:3: error: 'MPI' has not been declared"
