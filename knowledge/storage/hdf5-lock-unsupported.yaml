title: The file system does not give HDF5 its lock
match:
  - unable to lock file, errno = 524
  - unable to lock file, errno = 37
  - unable to lock file, errno = 38
  - unable to lock file, errno = 5,
  - unable to lock file, errno = 95
symptoms:
  - creating an HDF5 or netCDF4 file hangs on NFS, local disk works
  - h5py cannot open files on the shared filesystem since HDF5 1.10
cause: HDF5 1.10 and later call `flock`, which Cray DVS, Lustre without `flock` and some NFS mounts refuse.
steps:
  - do: An error here confirms it.
    run: flock -n locktest true
changes:
  - by: user
    do: Turn HDF5's locking off, or use a file system with locks.
    file: job script
    set: export HDF5_USE_FILE_LOCKING=FALSE
    risk: Two writers can then corrupt a file.
    undo: Unset the variable.
    basis: reported
sources: https://github.com/HDFGroup/hdf5/issues/3311
examples: "OSError: Unable to create file (unable to lock file, errno = 524, error message = 'Unknown error 524')"
