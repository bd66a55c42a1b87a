title: All threads of an Open MPI rank share one core
symptoms:
  - my OpenMP threads all run on one core under mpirun and each rank never goes above 100 percent CPU
  - hybrid MPI and OpenMP program is much slower with mpirun -np 1 than when run directly
cause: By default mpirun binds each rank to one core (with up to two ranks) or one socket, and the rank's threads inherit that.
steps:
  - do: See each rank's CPUs.
    run: mpirun --report-bindings -np 2 true
changes:
  - by: user
    do: Give each rank as many cores as threads with `--map-by slot:PE=$OMP_NUM_THREADS`, or add `--bind-to none`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/affinity.rst
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man1/mpirun.1.rst
