title: Slurm has no plugin for the requested --mpi type
match:
  - "--mpi=list for acceptable types"
  - Couldn't find the specified plugin name for mpi/{type}
  - cannot find mpi plugin for mpi/{type}
  - Invalid MPI plugin name
  - unable to resolve MPI plugin offset
  - MPI plugin which was not compiled into slurmd
  - "MPI: Cannot create context for"
  - cannot create mpi context for
gives_way_to: slurm/pmix-library-missing
cause: "`--mpi`, `SLURM_MPI_TYPE` or `MpiDefault` names a plugin that is not installed here or on the nodes. The pmix plugin exists only if PMIx was present when Slurm was built."
steps:
  - do: List the types on offer.
    run: srun --mpi=list
changes:
  - by: user
    do: Use a listed type that your MPI supports (`pmi2` for MPICH and Intel MPI, `pmix` for Open MPI), or start the program with `mpirun` inside the job.
    apply: srun --mpi={listed_type} {program}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    do: Install the PMIx development package, rebuild Slurm with `--with-pmix`, and deploy it on all nodes.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/mpi.c
  - https://github.com/SchedMD/slurm/blob/master/src/srun/srun_job.c
examples: "srun: error: Couldn't find the specified plugin name for mpi/pmix_v3 looking at all files\nsrun: error: invalid MPI type 'pmix_v3', --mpi=list for acceptable types"
