entry: slurm/invalid-account
tested_on: Slurm 24.11
scenario: 48303602c462
remedy: 1f56f705c862
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
