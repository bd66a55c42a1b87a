entry: slurm/reserved-ports-unavailable
tested_on: Slurm 24.11
scenario: 8971e444cd27
remedy: 9172f2f69960
verdict: diagnosed
output: |
  srun: error: Unable to create step for job 1: Requires more ports than can be reserved
