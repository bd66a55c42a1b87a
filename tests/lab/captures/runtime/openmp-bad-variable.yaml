entry: runtime/openmp-bad-variable
tested_on: GCC 14
scenario: 8f6c2fbefc6b
remedy: 27f9ce633d1d
verdict: diagnosed
output: |2

  libgomp: Invalid value for environment variable OMP_NUM_THREADS:
  Ran on 2 threads
