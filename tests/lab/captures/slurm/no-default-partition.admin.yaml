entry: slurm/no-default-partition
tested_on: Slurm 24.11
scenario: db4fa0da78a9
remedy: 1d9b2f7e1c54
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: No partition specified or system default partition
