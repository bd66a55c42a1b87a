entry: slurm/node-unexpectedly-rebooted
tested_on: Slurm 24.11
scenario: 0013682c5657
remedy: 6c78ee59208d
verdict: diagnosed
output: |
  REASON               USER      TIMESTAMP           NODELIST
  Node unexpectedly re slurm     2027-01-02T13:33:33 node01
     Reason=Node unexpectedly rebooted [slurm@2027-01-02T13:33:33]
