entry: gridengine/parallel-environment-missing
tested_on: Grid Engine 8.1
scenario: 8a833c64abbf
remedy: 1051c56176ed
verdict: diagnosed
output: |
  Unable to run job: job rejected: the requested parallel environment "smp" does not exist
  Exiting.
