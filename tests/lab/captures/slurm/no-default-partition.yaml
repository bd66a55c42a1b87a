entry: slurm/no-default-partition
tested_on: Slurm 24.11
scenario: 96a93a68ba90
remedy: 5a1e815db2b0
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: No partition specified or system default partition
