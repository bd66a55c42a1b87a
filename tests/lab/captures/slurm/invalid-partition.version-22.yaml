entry: slurm/invalid-partition
tested_on: Slurm 22.05
scenario: 38b2e9eadf87
remedy: 5a1e815db2b0
verdict: diagnosed
output: |
  sbatch: error: invalid partition specified: short
  sbatch: error: Batch job submission failed: Invalid partition name specified
