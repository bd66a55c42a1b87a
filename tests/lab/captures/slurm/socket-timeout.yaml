entry: slurm/socket-timeout
tested_on: Slurm 24.11
scenario: 907d4e7e7408
remedy: 2b0b46c884a9
verdict: diagnosed
output: |
  slurm_load_jobs error: Socket timed out on send/recv operation
