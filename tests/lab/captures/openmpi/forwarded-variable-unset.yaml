entry: openmpi/forwarded-variable-unset
tested_on: Open MPI 4.1
scenario: 847048a8b26d
remedy: c40e303df5ce
verdict: diagnosed
output: |
  [node01:00100] Warning: could not find environment variable "DATA_DIR"
  Hello from rank 0 of 2
  Hello from rank 1 of 2
