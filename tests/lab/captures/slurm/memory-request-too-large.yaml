entry: slurm/memory-request-too-large
tested_on: Slurm 24.11
scenario: 79bc001f94b3
remedy: 7165345fb52f
verdict: diagnosed
output: |
  sbatch: error: Memory specification can not be satisfied
  sbatch: error: Batch job submission failed: Requested node configuration is not available
