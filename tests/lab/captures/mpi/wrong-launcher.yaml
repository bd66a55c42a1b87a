entry: mpi/wrong-launcher
tested_on: MPICH 4.0
scenario: e67e1b97db6a
remedy: 6c2cd50a4012
verdict: diagnosed
output: |
  Hello from rank 0 of 1
  Hello from rank 0 of 1
  srun: error: node01: tasks 0-1: Exited with exit code 1
