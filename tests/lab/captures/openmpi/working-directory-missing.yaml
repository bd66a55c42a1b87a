entry: openmpi/working-directory-missing
tested_on: Open MPI 4.1
scenario: b32db4a5c959
remedy: e906e683e844
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  mpirun was unable to launch the specified application as it could not
  change to the specified working directory:

  Working directory: /scratch/run1
  Node: node01

  while attempting to start process rank 0.
  --------------------------------------------------------------------------
  2 total processes failed to start
