entry: slurm/invalid-account
tested_on: Slurm 24.11
scenario: df14b0d79a90
remedy: 565d5f5b1570
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
