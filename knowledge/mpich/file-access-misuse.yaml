title: An MPI-IO call does not fit how the file was opened
match:
  - Invalid amode value in MPI_File_open
  - Exactly one of MPI_MODE_RDONLY, MPI_MODE_WRONLY
  - Cannot use MPI_MODE_CREATE or MPI_MODE_EXCL with
  - Cannot specify MPI_MODE_SEQUENTIAL with MPI_MODE_RDWR
  - amode must be the same on all processors
  - Cannot read from a file opened with amode MPI_MODE_WRONLY
  - Cannot write to a file opened with amode MPI_MODE_RDONLY
  - Must open file with MPI_MODE_RDWR
  - ROMIO tries to optimize this access by doing a read-modify-write
  - "Only one active split collective I/O operation is allowed"
  - "No split collective I/O operation is active"
  - "MPI_MODE_SEQUENTIAL not supported on this file system"
  - "disp must be set to MPI_DISPLACEMENT_CURRENT"
cause: The access mode is contradictory, differs between ranks, or forbids this operation. Strided writes also read the file.
changes:
  - by: user
    do: Open the file with the same mode on every rank. For output, use `MPI_MODE_CREATE` with `MPI_MODE_RDWR`, on a file that you may read as well as write.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPI_FILE_WRITE_AT(75): Cannot write to a file opened with amode MPI_MODE_RDONLY"
