title: Intel MPI cannot tell which PMI the launcher speaks
match:
  - Could not auto detect PMI version
  - "MPI startup(): Error: Unknown PMI version"
cause: "`I_MPI_PMI_LIBRARY` does not lead to a PMI library that it knows, or `I_MPI_PMI` has a wrong value."
steps:
  - do: On a compute node, the library must exist and fit srun's `--mpi` type.
    run: env | grep ^I_MPI_PMI; ls -l $I_MPI_PMI_LIBRARY
changes:
  - by: user
    do: Point it at Slurm's libpmi2.so and launch with `srun --mpi=pmi2`, or unset both and use mpirun.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/mpi_guide.shtml
examples: "MPI startup(): Error: Could not auto detect PMI version. Please set I_MPI_PMI variable"
