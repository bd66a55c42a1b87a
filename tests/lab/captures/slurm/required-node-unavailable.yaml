entry: slurm/required-node-unavailable
tested_on: Slurm 24.11
scenario: 81028b71a7a7
remedy: 6c78ee59208d
verdict: diagnosed
output: |
  srun: Required node not available (down, drained or reserved)
  srun: job 1 queued and waiting for resources
  srun: Force Terminated JobId=1
  srun: Job allocation 1 has been revoked
