title: OpenFOAM loaded its serial stand-in for MPI
match:
  - Trying to use the dummy Pstream library
  - This dummy library cannot be used in parallel mode
cause: The MPI build of `libPstream.so` was not found, so the dummy one was used. The job has another MPI than the build had, or that library was never built.
steps:
  - do: In the job, see which library is found. A path through `dummy` confirms it.
    run: ldd $(which simpleFoam) | grep Pstream
changes:
  - by: user
    do: Load the MPI module that OpenFOAM was built with, then source OpenFOAM's `etc/bashrc`, in that order, in the job script.
    basis: suggested
sources:
  - https://github.com/OpenFOAM/OpenFOAM-dev/blob/master/src/Pstream/dummy/UPstream.C
examples: Trying to use the dummy Pstream library.
