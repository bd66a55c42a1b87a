entry: modules/command-not-found
tested_on: Lmod 8.7
scenario: 064d47a8ebb4
remedy: 6fbee46fcfaf
verdict: diagnosed
output: |
  ./job.sh: line 2: module: command not found
