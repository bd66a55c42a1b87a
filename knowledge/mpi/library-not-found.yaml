title: The MPI library that the program was built with is not loaded
match:
  - "libmpi.so.{version}: cannot open shared object file: No such file or directory"
  - "error while loading shared libraries: libmpi.so.{version}: cannot open shared object file: No such file"
  - "error while loading shared libraries: libmpi_{part}: cannot open shared object file: No such file"
  - "error while loading shared libraries: libmpifort.so.{version}: cannot open shared object file: No such file"
  - "error while loading shared libraries: libmpich.so.{version}: cannot open shared object file: No such file"
  - "error while loading shared libraries: libopen-{part}: cannot open shared object file: No such file"
  - "ImportError: libmpi.so.{version}: cannot open shared object file: No such file"
  - "libmpich.so.{version}: cannot open shared object file: No such file or directory"
  - "libmpifort.so.{version}: cannot open shared object file: No such file or directory"
  - "libmpicxx.so.{version}: cannot open shared object file: No such file or directory"
  - "libmpi_mpifh.so.{version}: cannot open shared object file: No such file or directory"
gives_way_to: [openmpi/daemon-library-missing, mpi/cxx-bindings-removed, mpi/mpi4py-no-runtime]
cause: The number tells which MPI is wanted. `libmpi.so.40` is Open MPI 3 to 5, `.20` is Open MPI 2, and `.12` is MPICH, Intel MPI, MVAPICH or Open MPI 1.10. It is not on the library path of this node.
steps:
  - do: See what is missing. In conda, an `external_*` build of mpich or openmpi is an empty placeholder.
    run: ldd {program} | grep -i mpi; module list
changes:
  - by: user
    do: Run `module load` for that MPI in the job script, or add its `lib` to `LD_LIBRARY_PATH` (with `mpirun -x LD_LIBRARY_PATH` for remote nodes). If it is gone, rebuild or reinstall against the current MPI. Never link one version's name to another's file.
    file: job script
    add: module load {mpi_module}
    values: {mpi_module: the MPI module that the program was built with}
    basis: reproduced
    tested_on: MVAPICH 4.1
sources:
  - https://github.com/mpi4py/mpi4py/issues/175
  - https://github.com/openai/safety-starter-agents/issues/11
  - https://github.com/sfepy/sfepy/issues/941
examples:
  - "./solver: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory"
  - "ImportError: libmpi.so.12: cannot open shared object file: No such file or directory"
