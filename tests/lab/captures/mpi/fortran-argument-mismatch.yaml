entry: mpi/fortran-argument-mismatch
tested_on: Open MPI 5.0
scenario: 9e09ab50169d
remedy: 07349c2dd548
verdict: diagnosed
output: |
  mpif90    solver.f   -o solver
  solver.f:6:21:

      5 |       call MPI_BCAST(n,1,MPI_INTEGER,0,MPI_COMM_WORLD,ierr)
        |                     2
      6 |       call MPI_BCAST(dt,1,MPI_REAL8,0,MPI_COMM_WORLD,ierr)
        |                     1
  Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4)).
  make: *** [<builtin>: solver] Error 1
