entry: slurm/cpu-bind-outside-allocation
tested_on: Slurm 24.11
scenario: 1ab48e12b351
remedy: bebad9f19255
verdict: diagnosed
output: |
  srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x1.
  srun: error: Task launch for StepId=1.0 failed on node node01: Unable to satisfy cpu bind request
  srun: error: Application launch failed: Unable to satisfy cpu bind request
  srun: Job step aborted
