entry: slurm/node-not-responding
tested_on: Slurm 24.11
scenario: 828fb828d188
remedy: 838b0a009586
verdict: diagnosed
output: |
  [2027-01-02T13:33:45.001] error: Nodes node01 not responding, setting DOWN
