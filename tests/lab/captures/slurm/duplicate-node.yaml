entry: slurm/duplicate-node
tested_on: Slurm 24.11
scenario: fc98426cd332
remedy: null
verdict: diagnosed
output: |
  slurmctld: slurmctld version 24.11.5 started on cluster cluster(3544)
  slurmctld: No memory enforcing mechanism configured.
  slurmctld: fatal: Duplicated NodeHostName node01 in config file
