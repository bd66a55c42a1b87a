entry: slurm/program-not-executable
tested_on: Slurm 24.11
scenario: 98244aa53b31
remedy: 6295ae8ae8dd
verdict: diagnosed
output: |
  slurmstepd-node01: error: execve(): /home/alice/./run.sh: Permission denied
  srun: error: node01: task 0: Exited with exit code 13
