entry: runtime/segfault
tested_on: GCC 14
scenario: b04d3259a9dd
remedy: af2e7fbec4b2
verdict: diagnosed
output: |
  ./job.sh: line 2:    79 Segmentation fault      ./solver
