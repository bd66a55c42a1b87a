entry: slurm/partition-group-denied
tested_on: Slurm 24.11
scenario: be7244e3dd87
remedy: ec5c6bdba70b
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: User's group not permitted to use this partition
