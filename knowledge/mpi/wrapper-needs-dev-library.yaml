title: The MPI wrapper links a system library that is not installed here
match:
  - phrase: cannot find -ludev
    with_any: [mpicc, mpicxx, mpif90, mpifort]
  - phrase: cannot find -lhwloc
    with_any: [mpicc, mpicxx, mpif90, mpifort]
  - phrase: cannot find -libverbs
    with_any: [mpicc, mpicxx, mpif90, mpifort]
  - phrase: cannot find -lnuma
    with_any: [mpicc, mpicxx, mpif90, mpifort]
cause: A static MPI build, or `-static`, makes the linker ask for MPI's own dependencies. Their development packages are missing on this node.
steps:
  - do: See what the wrapper adds.
    run: mpicc -show
changes:
  - by: user
    do: Drop `-static` and build on a login node, or ask the administrators for the library's `-devel` package.
    basis: suggested
sources:
  - https://github.com/jade-hpc-gpu/jade-hpc-gpu.github.io/issues/66
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/building-apps/building-static-apps.rst
examples: "$ mpicc ring.c\n/usr/bin/ld: cannot find -lhwloc"
