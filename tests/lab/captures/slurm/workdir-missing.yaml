entry: slurm/workdir-missing
tested_on: Slurm 24.11
scenario: 28ec2d9c2b83
remedy: e7c0dd0ce00e
verdict: diagnosed
output: |
  slurmstepd-node01: error: couldn't chdir to `/data/alice': No such file or directory: going to /tmp instead
  slurmstepd-node01: error: couldn't chdir to `/data/alice': No such file or directory: going to /tmp instead
  node01
