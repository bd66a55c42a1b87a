title: CernVM-FS cannot set up its cache directory
match:
  - Failed to transfer ownership of {path} to cvmfs
  - phrase: Failed to create cache directory
    with_any: [cvmfs, CernVM]
  - phrase: cannot create workspace directory
    with_any: [cvmfs, CernVM]
cause: The directory in `CVMFS_CACHE_BASE` cannot be created or given to the `cvmfs` user. That user is missing, or the file system is full, read-only or squashes root.
steps:
  - by: admin
    do: Check the user, the directory and the settings.
    run: id cvmfs; cvmfs_config chksetup
changes:
  - by: admin
    do: Put the cache on a writable local disk.
    file: /etc/cvmfs/default.local
    set: CVMFS_CACHE_BASE={directory}
    values: {directory: a directory on local disk}
    apply: cvmfs_config setup
    basis: suggested
sources:
  - https://github.com/EESSI/docs/blob/main/docs/training-events/2025/tutorial-best-practices-cvmfs-hpc/troubleshooting.md
  - https://github.com/cvmfs/cvmfs/blob/devel/mount/mount.cvmfs.cc
examples: Failed to transfer ownership of /local/cvmfs/shared to cvmfs
