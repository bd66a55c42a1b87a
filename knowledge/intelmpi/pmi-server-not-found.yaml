title: An Intel MPI program found no launcher and is running as single processes
match:
  - PMI server not found. Please set I_MPI_PMI_LIBRARY
  - I_MPI_PMI_LIBRARY variable if it is not a singleton case
symptoms:
  - Intel MPI under srun starts every task as rank 0
  - impi program runs as independent single processes with srun
  - Intel MPI under srun makes every task the master, rank 0 of 1
  - Intel MPI tasks started by srun run independently and overwrite their output
cause: Started by `srun` without a PMI library, each task runs alone as rank 0. If you meant to run one process, the message is harmless.
steps:
  - do: Find Slurm's PMI-2 library. Some distributions package it apart, as slurm-libpmi or libpmi2-0.
    run: ldconfig -p | grep libpmi2; srun --mpi=list
changes:
  - by: user
    do: Name the library and launch with `srun --mpi=pmi2`; or use Intel's `mpirun` in place of `srun`.
    file: job script
    set: export I_MPI_PMI_LIBRARY={library}
    values: {library: the full path of Slurm's libpmi2.so}
    basis: reported
sources:
  - https://github.com/easybuilders/easybuild-easyconfigs/issues/10314
  - https://github.com/stackhpc/ansible-role-openhpc/issues/43
examples: "MPI startup(): PMI server not found. Please set I_MPI_PMI_LIBRARY variable if it is not a singleton case."
