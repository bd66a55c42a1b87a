entry: slurm/allocation-expired
tested_on: Slurm 24.11
scenario: 0f93dc8927b0
remedy: 1decc29d589a
verdict: diagnosed
output: |
  srun: error: Slurm job 1 has expired
  srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 1
