rig: openmpi
files:
  solver.f: |2
          program solver
          include 'mpif.h'
          real*8 dt
          call MPI_INIT(ierr)
          call MPI_BCAST(n,1,MPI_INTEGER,0,MPI_COMM_WORLD,ierr)
          call MPI_BCAST(dt,1,MPI_REAL8,0,MPI_COMM_WORLD,ierr)
          call MPI_FINALIZE(ierr)
          end
job: make FC=mpif90 solver
