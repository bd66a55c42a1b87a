entry: slurm/node-stays-drained
tested_on: Slurm 24.11
scenario: e3933e2792c9
remedy: 6c78ee59208d
verdict: possible
output: |
  My Slurm node stays in drain state although the fault is fixed, and jobs do not run on it
  PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
  batch*       up    1:00:00      1  drain node01
