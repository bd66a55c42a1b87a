entry: slurm/cpus-per-task-conflict
tested_on: Slurm 24.11
scenario: 21eb355dd319
remedy: d494c72d248a
verdict: diagnosed
output: |
  srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=2 != SLURM_TRES_PER_TASK=cpu=1
