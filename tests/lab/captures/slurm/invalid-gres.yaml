entry: slurm/invalid-gres
tested_on: Slurm 24.11
scenario: 2d43bbb5d4e8
remedy: afe85b2e6c61
verdict: diagnosed
output: |
  sbatch: error: Invalid generic resource (gres) specification
