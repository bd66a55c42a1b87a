title: A program runs at different speeds under srun and mpirun
symptoms:
  - program is much slower with srun than with mpirun
  - same binary runs faster under srun than under mpiexec
  - MPI code is slower through sbatch than mpirun by hand on the node
  - srun and mpirun give different performance and core binding
  - MPI ranks land on hyperthreads of the same core under srun
  - GROMACS or LAMMPS gets far fewer ns/day with srun than mpirun
  - job is 3x slower when started with srun rather than mpirun
cause: The two launchers place and bind ranks by different defaults. Under one of them, ranks or threads share a core or a hyperthread pair, or drift between sockets.
steps:
  - do: Compare the CPUs that each gives to the ranks.
    run: srun grep Cpus_allowed_list /proc/self/status; mpirun grep Cpus_allowed_list /proc/self/status
changes:
  - by: user
    do: State the placement. Use `srun --cpu-bind=cores --hint=nomultithread --distribution=block:block`, and repeat `--cpus-per-task` on the srun line for threaded ranks. For Open MPI's mpirun, use `--map-by slot:PE=N` with N threads a rank.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/7806
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/user-guide/scheduler.md
