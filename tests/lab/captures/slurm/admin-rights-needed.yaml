entry: slurm/admin-rights-needed
tested_on: Slurm 24.11
scenario: 5050b290324d
remedy: '219771732803'
verdict: diagnosed
output: |
  slurm_update error: Invalid user id
