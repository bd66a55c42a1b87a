entry: slurm/invalid-feature
tested_on: Slurm 24.11
scenario: 1b9f9a14c045
remedy: 6df86686e679
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid feature specification
