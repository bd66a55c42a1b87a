entry: slurm/cpus-per-task-conflict
tested_on: Slurm 24.11
scenario: 2339ef698506
remedy: d02bdaa070b1
verdict: diagnosed
output: |
  srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=2 != SLURM_TRES_PER_TASK=cpu=1
