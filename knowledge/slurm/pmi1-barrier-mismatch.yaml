title: The tasks of one srun do not form one MPI program
match:
  - PMK_KVS_Barrier duplicate request from task
  - PMK_KVS_Barrier task count inconsistent
cause: srun's PMI-1 server heard twice from one rank, or got different job sizes. Either each task starts an MPI program of its own (mpirun, or a child process, under srun), or srun was so slow on a large job that tasks timed out and asked again.
steps:
  - do: Look for a launcher inside srun's command, and see which PMI types exist.
    run: srun --mpi=list
changes:
  - by: user
    do: Use one launcher, and give each MPI program its own srun.
    basis: suggested
  - by: user
    when: it happens only with many tasks
    do: Use `--mpi=pmi2` or `--mpi=pmix`, with an MPI set up for it. For Intel MPI, point `I_MPI_PMI_LIBRARY` at `libpmi2.so`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/api/pmi_server.c
examples: "srun: error: PMK_KVS_Barrier task count inconsistent (4 != 2)"
