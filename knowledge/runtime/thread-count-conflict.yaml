title: The thread count is given twice, with different values
match:
  - and the number of threads requested on the command line
  - OMP_NUM_THREADS={threads} is greater than available PU's
cause: "`OMP_NUM_THREADS`, often inherited from your login shell or a module, disagrees with the program's own option or with the cores that the launcher gave each task."
steps:
  - do: Print it inside the job, and compare it with the cores requested for each task.
    run: echo $OMP_NUM_THREADS
changes:
  - by: user
    do: Set it from the allocation (here for Slurm), and give any option such as `-ntomp` the same value.
    file: job script
    set: export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
    basis: upstream
sources:
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/mdlib/gmx_omp_nthreads.cpp
  - https://github.com/olcf/olcf-user-docs/blob/master/systems/summit_user_guide.rst
examples: Environment variable OMP_NUM_THREADS (1) and the number of threads requested on the command line (8) have different values.
