title: An MPI program works by hand but fails in a batch job
symptoms:
  - mpirun works interactively but fails when submitted as a batch job
  - MPI program runs on the login node but crashes through sbatch or qsub
  - same mpirun command works over ssh on the node, not from the scheduler
  - MPI job only fails inside the queue system, by hand it is fine
  - MPI code runs in an interactive allocation but not from my job script
cause: The job's environment differs from your shell's. Usually another MPI comes first in `PATH`, the locked-memory or stack limit is lower, the job has fewer tasks than mpirun starts, or its memory limit is too small.
steps:
  - do: Run this in both places and compare. A locked-memory limit of 64 breaks InfiniBand.
    run: which mpirun; ldd {program} | grep -i mpi; ulimit -l -s; nproc
changes:
  - by: user
    do: Load the build's modules in the script itself, request one task for each rank, and let mpirun take the count and hosts from the scheduler.
    basis: suggested
  - by: admin
    when: the limits differ
    do: Set `LimitMEMLOCK=infinity` in the unit of the scheduler's node daemon and restart it. Jobs inherit its limits, not those of limits.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
