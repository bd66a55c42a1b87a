entry: slurm/virtual-memory-limit
tested_on: Slurm 24.11
scenario: c5e2e2e92912
remedy: 17d12b9f779a
verdict: diagnosed
output: |
  slurmstepd-node01: error: StepId=1.batch exceeded virtual memory limit (1501896704 > 1181116006), being killed
  slurmstepd-node01: error: Exceeded job memory limit
  slurmstepd-node01: error: *** JOB 1 ON node01 CANCELLED AT 2027-01-02T13:34:22 ***
  slurmstepd-node01: error: StepId=1.batch exceeded virtual memory limit (1501896704 > 1181116006), being killed
  slurmstepd-node01: error: Exceeded job memory limit
