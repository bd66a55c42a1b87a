entry: slurm/config-bad-value
tested_on: Slurm 24.11
scenario: 31b81f472cf8
remedy: null
verdict: diagnosed
output: |
  slurmctld: error: Bad SelectTypeParameter: CR_Cores
  slurmctld: error: Bad SelectTypeParameter: CR_Cores
  slurmctld: fatal: Unable to process configuration file
