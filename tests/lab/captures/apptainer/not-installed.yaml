entry: apptainer/not-installed
tested_on: Apptainer 1.4
scenario: 73a2478feea9
remedy: 339007a9f9d0
verdict: diagnosed
output: |
  ./job.sh: line 2: apptainer: command not found
