entry: slurm/mpi-plugin-missing
tested_on: Slurm 24.11
scenario: 473769d4f4e8
remedy: 179cad12a202
verdict: diagnosed
output: |
  srun: error: Couldn't find the specified plugin name for mpi/pmix_v3 looking at all files
  srun: error: cannot find mpi plugin for mpi/pmix_v3
  srun: error: MPI: Cannot create context for mpi/pmix_v3
  srun: error: MPI: Unable to load any plugin
  srun: error: Invalid MPI type 'pmix_v3', --mpi=list for acceptable types
