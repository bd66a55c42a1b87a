rig: openmpi
files:
  solver.f90: |
    use mpi
    call MPI_Init(ierr)
    call MPI_Finalize(ierr)
    end
job: ${FC:-gfortran} -o solver solver.f90
