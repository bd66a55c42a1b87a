entry: slurm/invalid-directive
tested_on: Slurm 24.11
scenario: e398c5e95dee
remedy: 4f6a60b24ecb
verdict: diagnosed
output: |
  sbatch: error: Invalid directive found in batch script: G
