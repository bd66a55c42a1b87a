entry: slurm/invalid-partition
tested_on: Slurm 24.11
scenario: 5c525137c0c6
remedy: 5a1e815db2b0
verdict: diagnosed
output: |
  sbatch: error: invalid partition specified: short
  sbatch: error: Batch job submission failed: Invalid partition name specified
