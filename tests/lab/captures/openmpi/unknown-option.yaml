entry: openmpi/unknown-option
tested_on: Open MPI 4.1
scenario: 9c8a7b6b132c
remedy: 0ef0802adc20
verdict: diagnosed
output: |
  mpirun: Error: unknown option "-ppn"
  Type 'mpirun --help' for usage.
