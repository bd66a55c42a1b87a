entry: gridengine/run-time-limit
tested_on: Grid Engine 8.1
scenario: a8c86eaa6945
remedy: f10bbe171fd7
verdict: diagnosed
output: |
  01/02/2027 13:34:58|  main|node01|I|starting up SGE 8.1.9 (lx-amd64)
  01/02/2027 13:35:02|  main|node01|W|job 1.1 exceeded hard wallclock time - initiate terminate method
