entry: slurm/not-a-valid-controller
tested_on: Slurm 24.11
scenario: bcd08db5c0da
remedy: 2072111bcdbd
verdict: diagnosed
output: |
  slurmctld: slurmctld version 24.11.5 started on cluster cluster(3042)
  slurmctld: error: This host (node01/node01) not a valid controller
