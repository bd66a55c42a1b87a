entry: openmpi/nodes-already-filled
tested_on: Open MPI 4.1
scenario: 27c987461e12
remedy: afb7546c0f42
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  All nodes which are allocated for this job are already filled.
  --------------------------------------------------------------------------
