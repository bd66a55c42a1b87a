entry: openmpi/threads-on-one-core
tested_on: Open MPI 5.0
scenario: 9e65014c6cd7
remedy: f0e048e09f75
verdict: possible
output: |
  With Open MPI, all my OpenMP threads run on one core under mpirun.
  This rank may use 1 core(s).
