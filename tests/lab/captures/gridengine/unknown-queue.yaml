entry: gridengine/unknown-queue
tested_on: Grid Engine 8.1
scenario: 002eaa1eb71c
remedy: ebae89aeea28
verdict: diagnosed
output: |
  Unable to run job: Job was rejected because job requests unknown queue "long.q"
  Exiting.
