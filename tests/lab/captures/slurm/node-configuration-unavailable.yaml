entry: slurm/node-configuration-unavailable
tested_on: Slurm 24.11
scenario: 904cd32781f8
remedy: 45e8c635da2d
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Requested node configuration is not available
