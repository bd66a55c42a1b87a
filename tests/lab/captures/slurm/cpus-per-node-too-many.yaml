entry: slurm/cpus-per-node-too-many
tested_on: Slurm 24.11
scenario: 8c5cfe95324b
remedy: 3fb2813f5a82
verdict: diagnosed
output: |
  sbatch: error: CPU count per node can not be satisfied
  sbatch: error: Batch job submission failed: Requested node configuration is not available
