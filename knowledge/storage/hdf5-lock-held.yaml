title: Another process holds the HDF5 file's lock
match:
  - unable to lock file, errno = 11
  - unable to lock file, errno = 35
symptoms:
  - cannot read an HDF5 file while another job is writing it
cause: HDF5 lets a writer have a file only alone. Another job, rank or notebook still has it open; netCDF may report this as "Permission denied".
steps:
  - do: Look for a holder here, then among your other jobs.
    run: lsof {file}
changes:
  - by: user
    do: Close the file in the other process, open with mode `r` for reading, and give each writer its own file.
    basis: suggested
  - by: user
    do: Skip HDF5's locks.
    when: nothing else writes the file
    file: job script
    set: export HDF5_USE_FILE_LOCKING=FALSE
    risk: Two writers can then corrupt the file.
    undo: Unset the variable.
    basis: suggested
  - by: user
    when: "nobody has it open any more"
    do: "A killed job can leave a lock on an NFS server. Copy the file to a new name and use the copy."
    basis: suggested
sources: https://github.com/MPAS-Dev/MPAS-Analysis/issues/545
examples: "BlockingIOError: [Errno 11] Unable to open file (unable to lock file, errno = 11, error message = 'Resource temporarily unavailable')"
