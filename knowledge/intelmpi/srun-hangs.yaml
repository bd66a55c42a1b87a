title: Intel MPI works with mpirun but hangs under srun
symptoms:
  - Intel MPI hangs with srun on several nodes but mpirun works
  - srun with intelmpi gives no error and no output, just hangs
  - Intel MPI does not work with srun --mpi=pmix
  - oneAPI MPI program is stuck in MPI_Init only under srun
  - Open MPI runs under srun but impi hangs
cause: Under srun, Intel MPI needs Slurm's PMI library and the matching `--mpi` type. With another type, such as a site default of pmix, ranks on different nodes can wait for each other for ever.
steps:
  - do: See which types Slurm offers and which library is set.
    run: srun --mpi=list; echo $I_MPI_PMI_LIBRARY
changes:
  - by: user
    do: Use PMI-2 on both sides.
    file: job script
    set: |
      export I_MPI_PMI_LIBRARY={library}
      export SLURM_MPI_TYPE=pmi2
    values: {library: "the path of Slurm's libpmi2.so, often in /usr/lib64"}
    basis: reported
sources:
  - https://github.com/openhpc/ohpc/issues/1911
  - https://github.com/easybuilders/easybuild-easyconfigs/issues/10314
  - https://github.com/SchedMD/slurm/blob/master/doc/html/mpi_guide.shtml
