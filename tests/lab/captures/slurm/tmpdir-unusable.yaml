entry: slurm/tmpdir-unusable
tested_on: Slurm 24.11
scenario: 1198c7ebd984
remedy: c4826264e2f6
verdict: diagnosed
output: |
  slurmstepd-node01: error: Unable to create TMPDIR [/run/user/2001/tmp]: No such file or directory
  slurmstepd-node01: error: Setting TMPDIR to /tmp
  node01
