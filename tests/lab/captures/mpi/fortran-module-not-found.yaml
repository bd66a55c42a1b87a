entry: mpi/fortran-module-not-found
tested_on: Open MPI 5.0
scenario: 3e893e12a6e7
remedy: 67859c20e606
verdict: diagnosed
output: |
  solver.f90:1:5:

      1 | use mpi
        |     1
  Fatal Error: Cannot open module file 'mpi.mod' for reading at (1): No such file or directory
  compilation terminated.
