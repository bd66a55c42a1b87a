entry: slurm/memory-variables-conflict
tested_on: Slurm 24.11
scenario: 81e43ed247be
remedy: 365661aaf47f
verdict: diagnosed
output: |
  srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.
