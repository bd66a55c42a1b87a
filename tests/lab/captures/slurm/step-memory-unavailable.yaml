entry: slurm/step-memory-unavailable
tested_on: Slurm 24.11
scenario: ab2bf9dd4c80
remedy: 80fbb236985b
verdict: diagnosed
output: |
  srun: error: Unable to create step for job 1: Memory required by task is not available
