entry: slurm/job-out-of-memory
tested_on: Slurm 24.11
scenario: 94c888ea78ea
remedy: b1662071e71c
verdict: diagnosed
output: |
  slurmstepd-node01: error: StepId=1.batch exceeded memory limit (211685376 > 52428800), being killed
  slurmstepd-node01: error: *** JOB 1 ON node01 CANCELLED AT 2027-01-02T13:33:02 ***
  slurmstepd-node01: error: StepId=1.batch exceeded memory limit (211685376 > 52428800), being killed
  slurmstepd-node01: error: Exceeded job memory limit
  slurmstepd-node01: error: Exceeded job memory limit
