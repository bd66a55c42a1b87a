entry: slurm/step-gres-unavailable
tested_on: Slurm 24.11
scenario: f0b321bf4e39
remedy: ca00a9929ff2
verdict: diagnosed
output: |
  srun: error: Unable to create step for job 1: Invalid generic resource (gres) specification
