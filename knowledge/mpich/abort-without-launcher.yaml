title: An MPICH program aborted while running alone, with no launcher attached
weight: broad
match:
  - "write_line error; fd=-1"
  - "PMIU_write error; fd=-1"
  - phrase: "system msg for write_line failure : Bad file descriptor"
    unless: [Unable to write to PMI_fd]
cause: The program failed and had no process manager to tell. If you did start several ranks, `mpirun` came from a different MPI and each ran as rank 0 of 1, which may be why it failed. If you ran it directly, only the error above this line matters.
steps:
  - do: The library and the launcher must come from the same MPI.
    run: ldd {program} | grep -i mpi; which mpirun
changes:
  - by: user
    when: they differ
    do: Use the matching `mpiexec`, or `srun --mpi=pmi2` under Slurm.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/3dem/relion/issues/259
examples: "[unset]: write_line error; fd=-1 buf=:cmd=abort exitcode=2"
