entry: openmpi/srun-without-pmi
tested_on: Open MPI 4.1
scenario: eda3b721a7b2
remedy: 1fb3dee0caa8
verdict: diagnosed
output: |
  [node01:00282] OPAL ERROR: Unreachable in file ext3x_client.c at line 112
  --------------------------------------------------------------------------
  The application appears to have been direct launched using "srun",
  but OMPI was not built with SLURM's PMI support and therefore cannot
  execute. There are several options for building PMI support under
  SLURM, depending upon the SLURM version you are using:

    version 16.05 or later: you can use SLURM's PMIx support. This
    requires that you configure and build SLURM --with-pmix.

    Versions earlier than 16.05: you must use either SLURM's PMI-1 or
    PMI-2 support. SLURM builds PMI-1 by default, or you can manually
    install PMI-2. You must then build Open MPI using --with-pmi pointing
    to the SLURM PMI library location.

  Please configure as appropriate and try again.
  --------------------------------------------------------------------------
  *** An error occurred in MPI_Init
  *** on a NULL communicator
  *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,
  ***    and potentially your MPI job)
  [node01:00282] Local abort before MPI_INIT completed completed successfully, but am not able to aggregate error messages, and not able to guarantee that all other processes were killed!
  [node01:00281] OPAL ERROR: Unreachable in file ext3x_client.c at line 112
  --------------------------------------------------------------------------
  The application appears to have been direct launched using "srun",
  but OMPI was not built with SLURM's PMI support and therefore cannot
  execute. There are several options for building PMI support under
  SLURM, depending upon the SLURM version you are using:

    version 16.05 or later: you can use SLURM's PMIx support. This
    requires that you configure and build SLURM --with-pmix.

    Versions earlier than 16.05: you must use either SLURM's PMI-1 or
    PMI-2 support. SLURM builds PMI-1 by default, or you can manually
    install PMI-2. You must then build Open MPI using --with-pmi pointing
    to the SLURM PMI library location.

  Please configure as appropriate and try again.
  --------------------------------------------------------------------------
  *** An error occurred in MPI_Init
  *** on a NULL communicator
  *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,
  ***    and potentially your MPI job)
  [node01:00281] Local abort before MPI_INIT completed completed successfully, but am not able to aggregate error messages, and not able to guarantee that all other processes were killed!
  srun: error: node01: tasks 0-1: Exited with exit code 1
