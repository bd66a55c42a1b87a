entry: gridengine/project-refused
tested_on: Grid Engine 8.1
scenario: c48a8f365e08
remedy: 959c2a847482
verdict: diagnosed
output: |
  Unable to run job: job rejected: the requested project "genomics" does not exist
  Exiting.
