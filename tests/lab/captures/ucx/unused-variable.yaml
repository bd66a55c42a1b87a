entry: ucx/unused-variable
tested_on: MPICH 4.0
scenario: f787ac7b1b0c
remedy: 0a7e3c70ec02
verdict: diagnosed
output: |
  [1798897348.149788] [node01:108  :0]          parser.c:1908 UCX  WARN  unused env variable: UCX_HOME (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)
  [1798897348.149919] [node01:109  :0]          parser.c:1908 UCX  WARN  unused env variable: UCX_HOME (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)
  Hello from rank 0 of 2
  Hello from rank 1 of 2
