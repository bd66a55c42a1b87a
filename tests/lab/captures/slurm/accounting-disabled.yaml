entry: slurm/accounting-disabled
tested_on: Slurm 24.11
scenario: db66718912f1
remedy: 38841d0f40d0
verdict: diagnosed
output: |
  Slurm accounting storage is disabled
