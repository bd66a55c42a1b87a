entry: slurm/program-not-found
tested_on: Slurm 24.11
scenario: d6c73f323cd8
remedy: e23572838461
verdict: diagnosed
output: |
  srun: error: node01: task 0: Exited with exit code 2
  slurmstepd-node01: error: execve(): solver: No such file or directory
