title: Rmpi was built without its MPI-2 functions
match:
  - phrase: "MPI_Comm_spawn is not supported"
    with_any: [mpi.comm.spawn, Rmpi]
  - "You cannot use MPI_Comm_spawn API"
  - "This function is not supported under MPI 1.2"
cause: Rmpi compiles its spawn functions only for the kinds of MPI that it knows to have them. Its configure script took yours for plain MPICH, or did not recognise it.
steps:
  - do: "`FALSE` confirms that the function was left out."
    run: Rscript -e 'library(Rmpi); print(is.loaded("mpi_comm_spawn")); mpi.quit()'
changes:
  - by: user
    do: Load your MPI module and reinstall Rmpi, naming the kind. The compiler lines must show `-DMPI2`.
    values: {kind: "OPENMPI, MPICH2, INTELMPI or CRAY", prefix: the folder that holds MPI's include and lib, tarball: Rmpi's source package}
    apply: R CMD INSTALL --configure-args="--with-Rmpi-type={kind} --with-mpi={prefix}" {tarball}
    basis: upstream
sources:
  - https://github.com/cran/Rmpi/blob/0f7ca2f8b025a65815eed8d59b8588f1cb4ac591/configure.ac
  - https://github.com/r-mailing-lists/r-sig-hpc/blob/2cd9cb97fae5fd33a7ba5aac27e730f44d4a2fa9/raw/2009-August.mbox
  - https://github.com/cran/Rmpi/blob/0f7ca2f8b025a65815eed8d59b8588f1cb4ac591/R/Rcomm.R
examples: "Error in mpi.comm.spawn(slave = mpitask, slavearg = args, nslaves = count,  :\n  MPI_Comm_spawn is not supported."
