entry: mpich/job-timeout
tested_on: MVAPICH 4.1
scenario: 591a717dd21d
remedy: 75d4953e152f
verdict: diagnosed
output: |
  [mpiexec@node01] APPLICATION TIMED OUT, TIMEOUT = 1s
