entry: slurm/bad-option-value
tested_on: Slurm 24.11
scenario: 5e4ad0c89183
remedy: 47e10af107d8
verdict: diagnosed
output: |
  sbatch: error: Invalid numeric value "$NCPU" for --cpus-per-task.
