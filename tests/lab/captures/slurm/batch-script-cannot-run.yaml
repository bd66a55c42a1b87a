entry: slurm/batch-script-cannot-run
tested_on: Slurm 24.11
scenario: 3017a7d2cb14
remedy: a9e363c6563b
verdict: diagnosed
output: |
  slurmstepd-node01: error: execve(): bad interpreter(/bin/bsh): No such file or directory
