entry: slurm/node-configuration-unavailable
tested_on: Slurm 24.11
scenario: 5412a1393a24
remedy: null
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Requested node configuration is not available
