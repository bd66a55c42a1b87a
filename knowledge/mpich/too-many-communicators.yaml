title: The program has used up MPI's communicators
match:
  - Too many communicators
  - Cannot allocate context ID because of fragmentation
symptoms:
  - MPICH program dies after about 2000 MPI_Comm_dup or split calls
  - run always fails after the same number of iterations creating communicators
  - MPICH run always fails after about 2000 calls of the solver
  - each call duplicates a communicator and MPICH eventually aborts
cause: Each process has a fixed number of communicator ids. The program or a library leaks them by creating communicators, windows or MPI files in a loop.
steps:
  - do: See which call fails and whether it comes after the same number of steps each time, which shows a leak.
changes:
  - by: user
    do: Release them with MPI_Comm_free, MPI_Win_free and MPI_File_close, and destroy solver or HDF5 objects that hold a copy. Restarting from checkpoints avoids the limit meanwhile.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPIR_Get_contextid_sparse_group(1193): Too many communicators (0/16384 free on this process; ignore_id=0)"
