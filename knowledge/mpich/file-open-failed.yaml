title: MPI-IO could not open or write a file
match:
  - File does not exist, error stack
  - Access denied to file, error stack
  - Invalid file name, error stack
  - phrase: Not enough space for file
    with_any: [error stack, ADIOI]
    unless: [MPID_nem_gni]
  - Quota exceeded for files
  - Other I/O error , error stack
  - Read-only file or filesystem name
  - phrase: Invalid or missing directory
    with_any: [error stack, Fatal error in]
  - "ADIOI_{driver}_OPEN({line}): File {file} does not exist"
  - "ADIOI_{driver}_OPEN({line}): Access denied to file"
  - "ADIO_RESOLVEFILETYPE_FNCALL({line}): Invalid file name"
  - phrase: "open failed on a remote node"
    with_any: ["ADIO", "MPI_File", "error stack", "Fatal error in"]
cause: Every rank opens the file, so its directory must exist and be writable on every node. A node-local path, a full quota, or a colon in the name (read as a file-system prefix) breaks that.
steps:
  - do: Check the directory from all nodes, then your quota.
    run: mpiexec -ppn 1 sh -c 'hostname; ls -ld {directory}; df -h {directory}'
changes:
  - by: user
    do: Create the directory on a shared file system with free space, and use an absolute path without colons.
    basis: suggested
  - by: user
    when: "the file exists when you look afterwards"
    do: "Some ranks opened it before its creator had finished, or before NFS showed it on their node. Close it and call `MPI_Barrier` before reopening, and use a parallel file system."
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
  - https://github.com/pmodels/mpich/blob/main/src/mpi/romio/adio/common/ad_fstype.c
examples: "File does not exist, error stack:\nADIOI_UFS_OPEN(37): File out/field.dat does not exist"
