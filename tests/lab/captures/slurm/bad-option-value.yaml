entry: slurm/bad-option-value
tested_on: Slurm 24.11
scenario: 904dcde42ee6
remedy: 4f6a60b24ecb
verdict: diagnosed
output: |
  sbatch: error: Invalid numeric value "$NCPU" for --cpus-per-task.
