entry: mpich/rank-segfault
tested_on: MPICH 4.0
scenario: bf43666108a0
remedy: 672ac7579834
verdict: diagnosed
output: |2

  ===================================================================================
  =   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
  =   PID 137 RUNNING AT node01
  =   EXIT CODE: 11
  =   CLEANING UP REMAINING PROCESSES
  =   YOU CAN IGNORE THE BELOW CLEANUP MESSAGES
  ===================================================================================
  YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)
  This typically refers to a problem with your application.
  Please see the FAQ page for debugging suggestions
