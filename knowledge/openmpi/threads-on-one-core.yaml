title: All threads of an Open MPI rank share one core
symptoms:
  - with Open MPI all threads of a rank are bound to a single core
  - my OpenMP threads all run on one core under mpirun and each rank never goes above 100 percent CPU
  - hybrid MPI and OpenMP program is much slower with mpirun -np 1 than when run directly
  - multithreaded program uses only one CPU when started by mpirun
  - mpirun pins my process to one core, without mpirun it uses all
  - pytorch, numpy or horovod is slow under mpirun unless --bind-to none
  - OMP_NUM_THREADS makes no difference under Open MPI
  - top shows 100% under mpirun but all cores busy without it
  - hybrid MPI OpenMP ranks show 100% in top instead of using all threads
  - program is far slower under mpirun -np 1 than started without mpirun
  - sched_getaffinity or nproc shows a single cpu under mpirun
  - OMP_NUM_THREADS has no effect when launched by Open MPI
cause: By default mpirun binds each rank to one core (with up to two ranks) or one socket, and the rank's threads inherit that.
steps:
  - do: See each rank's CPUs.
    run: mpirun --report-bindings -np 2 true
changes:
  - by: user
    do: Give each rank as many cores as threads with `--map-by slot:PE=$OMP_NUM_THREADS`, or add `--bind-to none`.
    apply: mpirun --bind-to none -np {ranks} {program}
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/affinity.rst
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man1/mpirun.1.rst
