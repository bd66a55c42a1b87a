entry: gridengine/invalid-job-name
tested_on: Grid Engine 8.1
scenario: afddbe61d57c
remedy: b0a8a1f5738c
verdict: diagnosed
output: |
  Unable to run job: denied: "01_align.sh" is not a valid object name (cannot start with a digit)
  Exiting.
