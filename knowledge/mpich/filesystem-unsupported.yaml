title: This MPI's I/O layer has no driver for the file system
match:
  - Specified filesystem is not available
  - Shared file pointers not supported
cause: ROMIO was built without the driver that the path needs, took text before a colon for a driver's name, or the driver lacks this feature.
changes:
  - by: user
    do: Remove colons from the file name, or force the generic driver (MPICH 3.3 and later).
    file: job script
    set: 'export ROMIO_FSTYPE_FORCE="ufs:"'
    risk: On NFS the generic driver skips the locking that keeps parallel writes correct, so files can be corrupted silently.
    undo: Unset the variable.
    basis: suggested
  - by: admin
    do: Rebuild with `--with-file-system=ufs+nfs+lustre`, naming the site's file systems.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/romio/adio/common/ad_fstype.c
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "ADIO_ResolveFileType(650): Specified filesystem is not available"
