entry: slurm/invalid-qos
tested_on: Slurm 24.11
scenario: 2e3e44f12378
remedy: aed8b40e71d9
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid qos specification
