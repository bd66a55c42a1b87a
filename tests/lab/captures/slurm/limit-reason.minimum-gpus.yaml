entry: slurm/limit-reason#QOSMinGRES
tested_on: Slurm 24.11
scenario: e2a6b60319db
remedy: bf6c0e0ad595
verdict: diagnosed
output: |
  sbatch: error: QOSMinGRES
  sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
