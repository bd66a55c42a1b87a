entry: slurm/rlimit-not-propagated
tested_on: Slurm 22.05
scenario: 426ed8217b1b
remedy: null
verdict: diagnosed
output: |
  slurmstepd-node01: error: Can't propagate RLIMIT_NOFILE of 1024 from submit host: Invalid argument
  node01
