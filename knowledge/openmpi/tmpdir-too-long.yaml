title: The temporary directory's path is too long for Open MPI
match:
  - The PMIx server was unable to setup a rendezvous file
  - The call to pmix_init_server() failed
  - Please try to set TMPDIR to something short
  - PMIx has detected a temporary directory name that results
  - "shmem: mmap: an error occurred while determining whether or not"
cause: Socket and segment names are built under `$TMPDIR`, and a Unix socket's path is limited to about 100 characters. Long scratch paths and macOS's default exceed it. The `shmem` wording also appears when the directory is missing.
changes:
  - by: user
    do: Use a short directory that exists.
    file: job script
    set: export TMPDIR=/tmp
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/pmix/pmix3x/pmix/src/server/help-pmix-server.txt
  - https://github.com/open-mpi/ompi/issues/13129
examples: "The PMIx server was unable to setup a rendezvous file due to your\nsystem's restriction for Unix's socket's path-length."
