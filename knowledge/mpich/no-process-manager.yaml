title: An MPICH program was started without a launcher that it understands
match:
  - "PMII_singinit: execv failed"
  - This singleton init program attempted to access some feature
  - But the necessary mpiexec is not in your path
symptoms:
  - every MPICH process thinks it is rank 0 of 1
  - mpirun starts several copies and each says hello from rank 0 with size 1
  - MPICH program under srun runs as separate single-rank jobs
  - MPICH world size is 1 when launched with Open MPI's mpirun
cause: Each process found no process manager and ran alone. The launcher belongs to a different MPI, or `srun` was used without a PMI that this build speaks.
steps:
  - do: The library and the launcher must come from the same MPI.
    run: ldd {program} | grep -i mpi; which mpirun; mpirun --version
changes:
  - by: user
    do: Launch with that MPI's `mpiexec.hydra`, or under Slurm with `srun --mpi=pmi2`.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/pmodels/mpich/issues/6924
examples: "PMII_singinit: execv failed: No such file or directory"
