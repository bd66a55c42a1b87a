title: The buffer for MPI_Bsend is full
match:
  - Insufficient space in Bsend buffer
  - Buffer size is smaller than MPI_BSEND_OVERHEAD
cause: Buffered sends are copied into space that the program attaches, and too many are pending for its size.
changes:
  - by: user
    do: Attach more with MPI_Buffer_attach, allowing MPI_BSEND_OVERHEAD for each message, or use MPI_Isend.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPIR_Bsend_isend(311): Insufficient space in Bsend buffer; requested 8000; total buffer size is 4096"
