entry: slurm/time-limit-reached
tested_on: Slurm 24.11
scenario: 3efa04f7e0ba
remedy: e041f63bb696
verdict: diagnosed
output: |
  slurmstepd-node01: error: *** JOB 1 ON node01 CANCELLED AT 2027-01-02T13:35:43 DUE TO TIME LIMIT ***
