entry: slurm/queue-full
tested_on: Slurm 24.11
scenario: 11aa77538baf
remedy: 084911736bf7
verdict: diagnosed
output: |
  sbatch: error: Slurm temporarily unable to accept job, sleeping and retrying
