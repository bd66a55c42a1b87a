title: The MPI library and Slurm's pmi2 plugin do not understand each other
match:
  - "mpi/pmi2: invalid PMI1 init command"
  - "mpi/pmi2: request not begin with"
  - "mpi/pmi2: no value for key"
  - "mpi/pmi2: value not properly terminated in client request"
  - "mpi/pmi2: invalid pmi1 command received"
  - "mpi/pmi2: invalid pmi2 command received"
  - "mpi/pmi2: invalid client request"
  - "mpi/pmi2: unsupported PMI version"
  - "mpi/pmi2: inconsistent client PMI version"
cause: The program's own PMI client speaks another dialect, or one task starts MPI more than once over the same connection.
steps:
  - do: See which MPI and PMI libraries it loads, and what Slurm offers.
    run: ldd {program} | grep -iE 'mpi|pmi'; srun --mpi=list
changes:
  - by: user
    do: Start it with its own `mpiexec`, or use an MPI built against Slurm's libpmi2. For Intel MPI, point `I_MPI_PMI_LIBRARY` at Slurm's `libpmi2.so`. Give each MPI program its own srun.
    basis: suggested
  - by: user
    when: "the MPI comes from conda, pip or a container"
    do: "Use the site's MPI instead (rebuild mpi4py against it), or the `--mpi` type that this one supports."
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmi2/client.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmi2/pmi1.c
examples: "slurmstepd: error: mpi/pmi2: no value for key  in req"
