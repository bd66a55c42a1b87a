title: The program is not linked with the MPI libraries
match:
  - undefined reference to `mpi_{routine}
  - undefined reference to `PMPI_{routine}
  - undefined reference to `ompi_mpi_{name}
  - undefined reference to symbol 'MPI_{routine}
  - undefined reference to symbol 'ompi_mpi_{name}
  - cannot find -lmpi
  - cannot find -lmpich
gives_way_to: [mpi/removed-mpi1, mpi/cxx-bindings-link]
cause: The link step used a plain compiler or hand-written flags. Lower-case names with a trailing underscore need the Fortran MPI libraries, which `-lmpi` alone omits. Missing `ompi_` names can also mean objects compiled with Open MPI but linked with another MPI.
steps:
  - do: See the flags that are really needed.
    run: mpif90 -show; mpicc -show
changes:
  - by: user
    do: Run `make clean`, then compile and link with the wrapper (`mpicc`, `mpicxx`, or `mpif90` if any part is Fortran), and remove the `-lmpi` flags.
    values: {objects: your object files and other libraries}
    apply: mpicc -o {program} {objects}
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://www.open-mpi.org/community/lists/users/2013/06/22203.php
  - https://github.com/VI4IO/pfind/issues/12
examples: "main.c:(.text+0x1f): undefined reference to `MPI_Init'"
