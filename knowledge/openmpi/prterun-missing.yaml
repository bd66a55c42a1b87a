title: Open MPI 5 cannot find its PRRTE launcher
match:
  - unable to find an underlying prterun
  - could not execute the underlying prterun
  - Consider setting the OMPI_PRTERUN environment variable
  - "prterun: command not found"
cause: In version 5, mpirun only hands over to `prterun`. PRRTE is not installed, was left out of the build, or the installation was moved.
changes:
  - by: user
    do: Load or install PRRTE, and name its launcher. Under Slurm, `srun --mpi=pmix` needs neither.
    file: job script
    set: export OMPI_PRTERUN={path}
    values: {path: the full path of prterun}
    basis: reproduced
    tested_on: Open MPI 5.0
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/ompi/tools/mpirun/help-mpirun.txt
examples: "Open MPI's mpirun command was unable to find an underlying prterun\ncommand to execute."
