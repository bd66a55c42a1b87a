title: Several mpirun commands on one node bind to the same cores
symptoms:
  - running two mpirun jobs at the same time on one machine makes both run at half speed while other cores are idle
  - multiple Open MPI runs on the same node all get pinned to core 0 and 1
  - several independent mpirun runs slow each other down on one node
  - concurrent mpirun instances compete for the first cores
  - MPI tests run in parallel by ctest all use the same CPUs
  - separate mpirun cases each get a fraction of a CPU while other cores idle
  - starting a second mpirun halves the speed of the first
  - two simultaneous mpirun jobs on my workstation both become twice as slow
cause: Each mpirun binds from the first core that it can see, and knows nothing of the others.
steps:
  - do: Repeated numbers in the PSR column confirm it.
    run: ps -u $USER -o pid,psr,pcpu,comm
changes:
  - by: user
    do: Add `--bind-to none` to each, or give each its own cores with `--cpu-set`.
    basis: suggested
  - by: admin
    do: Have the scheduler confine each job to its own cpuset.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/affinity.rst
