entry: openmpi/rank-segfault
tested_on: Open MPI 5.0
scenario: 327ce995763d
remedy: 672ac7579834
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  prterun noticed that process rank 1 with PID 108 on node node01 exited on
  signal 11 (Segmentation fault).
  --------------------------------------------------------------------------
