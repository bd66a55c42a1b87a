entry: slurm/drain-needs-reason
tested_on: Slurm 24.11
scenario: 32453baaf37f
remedy: a42914d8ad73
verdict: diagnosed
output: |
  You must specify a reason when DOWNING or DRAINING a node. Request denied
