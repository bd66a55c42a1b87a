title: Ubuntu 24.04's MPICH package starts every process as rank 0
match: "Installed: 4.2.0-5build3"
symptoms:
  - on Ubuntu 24.04 MPICH gives rank 0 and size 1 for every process
  - MPI tests with mpich broke when CI moved to ubuntu-latest, world size is always 1
  - apt mpich on Ubuntu noble runs independent copies instead of one job
  - mpiexec from MPICH 4.2.0 on Ubuntu does not run in parallel
cause: Package 4.2.0-5build3 was built for PMIx, which its own `mpiexec` does not speak, so each process runs alone.
steps:
  - do: Check the version.
    run: apt-cache policy mpich
changes:
  - by: user
    do: Build MPICH from source, install the fixed package 4.2.0-5.1, or rebuild your program with Open MPI.
    basis: reported
sources:
  - https://github.com/pmodels/mpich/issues/7064
  - https://github.com/neuronsimulator/nrn/issues/3646
examples: "mpich:\n  Installed: 4.2.0-5build3"
