entry: gridengine/not-a-submit-host
tested_on: Grid Engine 8.1
scenario: 008609737e2e
remedy: c11210a32730
verdict: diagnosed
output: |
  Unable to run job: denied: host "node01" is not a submit host
  Exiting.
