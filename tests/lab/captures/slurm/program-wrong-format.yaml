entry: slurm/program-wrong-format
tested_on: Slurm 24.11
scenario: 864de0df0523
remedy: 4541ec4e8d81
verdict: diagnosed
output: |
  slurmstepd-node01: error: execve(): /home/alice/./run.sh: Exec format error
  srun: error: node01: task 0: Exited with exit code 8
