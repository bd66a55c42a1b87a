entry: slurm/invalid-feature
tested_on: Slurm 24.11
scenario: 2a47a7908afe
remedy: e167b30ee1a8
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid feature specification
