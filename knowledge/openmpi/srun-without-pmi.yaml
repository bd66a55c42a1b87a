title: Open MPI was started by srun without a PMI interface that it supports
match:
  - The application appears to have been direct launched using "srun"
  - OMPI was not built with SLURM's PMI support
  - you can use SLURM's PMIx support. This
  - "OPAL ERROR: Not initialized in file {path...} client.c"
  - PMI2_Init failed to intialize
  - PMI2 initialized but returned bad values for size
  - PMI2_Init was intialized but negative values
  - PMI2 failed to initialize, returning an error code
  - Open MPI requires access to a local PMIx server to execute
symptoms:
  - Open MPI program works with mpirun but not when launched with srun
  - srun cannot start Open MPI jobs since the Slurm upgrade
  - Open MPI program works with mpirun but srun starts independent serial copies
  - Open MPI 5 under srun gives every task rank 0
  - direct launch with srun broke after the Open MPI or Slurm upgrade
cause: Under srun, ranks find each other through Slurm's PMIx or PMI-2 plugin. None was selected, or this Open MPI was built without the matching one. It also happens to a program run directly inside an `srun --pty` shell.
steps:
  - do: Find an interface that both sides have.
    run: srun --mpi=list; ompi_info | grep -i pmi
changes:
  - by: user
    do: Launch with `srun --mpi=pmix` (`--mpi=pmi2` for builds with `--with-pmi`), or use `mpirun` in the batch script, which needs neither.
    basis: upstream
  - by: admin
    do: Build Slurm and Open MPI `--with-pmix`, and make it the default.
    file: slurm.conf
    set: MpiDefault=pmix
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Open MPI 4.1
  - by: user
    when: you ran the program directly in an `srun --pty` shell
    do: Start it with `mpirun -np 1`, even for one rank. This includes Python scripts that import mpi4py or a parallel h5py.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ess/base/help-ess-base.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/slurm.rst
examples: "The application appears to have been direct launched using \"srun\",\nbut OMPI was not built with SLURM's PMI support and therefore cannot"
