entry: slurm/invalid-license
tested_on: Slurm 24.11
scenario: 67e3a15af517
remedy: 93133b868dc7
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid license specification
