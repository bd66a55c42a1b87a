entry: slurm/first-task-exited
tested_on: Slurm 24.11
scenario: f4af1a1474f6
remedy: 99fb2af218eb
verdict: diagnosed
output: |
  srun: First task exited 1s ago
  srun: StepId=1.0 task 1: running
  srun: StepId=1.0 task 0: exited
  srun: Terminating StepId=1.0
  srun: Job step aborted: Waiting up to 4 seconds for job step to finish.
  slurmstepd-node01: error: *** STEP 1.0 ON node01 CANCELLED AT 2027-01-02T13:32:34 ***
  srun: error: node01: task 1: Killed
