entry: gridengine/positive-priority
tested_on: Grid Engine 8.1
scenario: 00a3dda610ba
remedy: 87072b90f18a
verdict: diagnosed
output: |
  Unable to run job: job rejected: positive submission priority requires operator privileges
  Exiting.
