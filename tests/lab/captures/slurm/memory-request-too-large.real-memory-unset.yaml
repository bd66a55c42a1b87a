entry: slurm/memory-request-too-large
tested_on: Slurm 24.11
scenario: b3257efd9be4
remedy: 765418e8c0ea
verdict: diagnosed
output: |
  sbatch: error: Memory specification can not be satisfied
  sbatch: error: Batch job submission failed: Requested node configuration is not available
