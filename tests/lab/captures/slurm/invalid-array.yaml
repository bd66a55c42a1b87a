entry: slurm/invalid-array
tested_on: Slurm 24.11
scenario: 1df2ff5d5a2e
remedy: f7d3a094d624
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid job array specification
