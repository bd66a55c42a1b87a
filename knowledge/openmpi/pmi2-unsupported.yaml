title: Open MPI 5 was started with PMI-1 or PMI-2, so every rank runs alone
match:
  - No PMIx server was reachable, but a PMI1/2 was detected
  - singletons will be started
cause: Version 5 speaks only PMIx. Under `srun --mpi=pmi2` or MPICH's mpiexec, each task becomes a separate one-rank job.
changes:
  - by: user
    do: Launch with `srun --mpi=pmix`, or with Open MPI's own `mpirun` if `srun --mpi=list` has no pmix. Discard the results of the faulty run.
    basis: upstream
  - by: admin
    do: Build Slurm with PMIx and set `MpiDefault=pmix` in slurm.conf.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/ompi/runtime/help-mpi-runtime.txt
  - https://github.com/open-mpi/ompi/issues/13523
examples: No PMIx server was reachable, but a PMI1/2 was detected.
