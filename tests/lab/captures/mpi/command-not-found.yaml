entry: mpi/command-not-found
tested_on: Open MPI 5.0
scenario: da61061d8f32
remedy: 2a65b09f8b88
verdict: diagnosed
output: |
  job.sh: line 2: mpirun: command not found
