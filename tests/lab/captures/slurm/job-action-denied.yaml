entry: slurm/job-action-denied
tested_on: Slurm 24.11
scenario: 9de6350b28b8
remedy: f8d53f6b4d5e
verdict: diagnosed
output: |
  Access/permission denied for job 1
