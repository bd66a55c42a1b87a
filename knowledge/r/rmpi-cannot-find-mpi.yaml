title: Rmpi's build cannot find MPI, or cannot tell which kind it is
match:
  - "Unknown type of mpi: use --with-Rmpi-type"
  - "libmpi not found. exiting"
  - "Cannot find mpi.h header file"
  - "Value of --with-Rmpi-include does not contain mpi.h"
  - "Value of RMPI_INCLUDE does not contain mpi.h"
  - phrase: "Must specify both the include and lib paths"
    with_any: [Rmpi]
cause: Rmpi's configure script looks in a few system folders, and an MPI that comes from a module is in none of them.
steps:
  - do: Load the MPI module and see the compiler's command line. Its `-I` and `-L` folders are the ones that Rmpi needs.
    run: mpicc -show
changes:
  - by: user
    do: Install again with both folders and the kind of MPI. Load the same module in your jobs.
    values: {include: the -I folder, lib: the -L folder, kind: OPENMPI or MPICH2, tarball: the downloaded Rmpi source package}
    apply: R CMD INSTALL --configure-args="--with-Rmpi-include={include} --with-Rmpi-libpath={lib} --with-Rmpi-type={kind}" {tarball}
    basis: upstream
sources: https://github.com/cran/Rmpi/blob/18a337ba5c9d4fff5796aecf0b8422f18f128a29/configure.ac
examples:
  - "configure: error: Unknown type of mpi: use --with-Rmpi-type or RMPI_TYPE to specify it"
  - "checking for main in -lmpi... no\nlibmpi not found. exiting..."
