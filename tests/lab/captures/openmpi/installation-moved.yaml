entry: openmpi/installation-moved
tested_on: Open MPI 4.1
scenario: c7e425cef69d
remedy: 9653ece50916
verdict: diagnosed
output: |
  mpirun: Error: unknown option "-np"
