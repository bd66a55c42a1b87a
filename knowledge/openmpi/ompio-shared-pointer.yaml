title: OMPIO could not create its helper file for shared file pointers
match:
  - "mca_sharedfp_lockedfile_file_open: Error"
  - "mca_sharedfp_individual_file_open: Error"
  - "mca_sharedfp_sm_file_open: Error"
  - No shared file pointer component found for this file
  - "error opening the shared file pointer"
  - "sharedfp_lockedfile_request_position: errorr acquiring lock"
cause: When a file is opened, OMPIO makes a lock or data file beside it or in the session directory. That directory is unwritable, full, not shared by all nodes, or slow to show new files (NFS).
steps:
  - do: Check that every node can write to the output directory and to `/tmp`.
changes:
  - by: user
    do: Use the other MPI-IO implementation, ROMIO.
    file: job script
    set: export OMPI_MCA_io=^ompio
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/7429
  - https://github.com/open-mpi/ompi/issues/9656
  - https://github.com/open-mpi/ompi/issues/6161
examples: "[cn04:4180] [3]mca_sharedfp_lockedfile_file_open: Error during file open"
