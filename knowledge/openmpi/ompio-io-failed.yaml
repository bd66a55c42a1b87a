title: Parallel I/O through OMPIO fails or misbehaves
match:
  - "mca_fbtl_posix_{call}: error in"
  - Erorr acquiring lock
symptoms:
  - Open MPI leaves .locktest and .lock files next to my data files
  - files written in parallel with NetCDF or HDF5 are corrupted, without any error, since an Open MPI upgrade
  - parallel HDF5 tests fail with Open MPI's ompio but pass with romio or MPICH
  - stray lock files appear when reading NetCDF in parallel
cause: The text at the end of the line is the file system's error, such as a full quota, or locks that the mount does not support. OMPIO, the default since Open MPI 2, has also had faults of its own on NFS, Lustre and GPFS, some of which corrupt data silently.
steps:
  - do: Check the space and the mount. Lustre needs the `flock` option.
    run: df -h .; findmnt -T .
changes:
  - by: user
    do: Write to the parallel file system, not NFS, and try ROMIO instead.
    file: job script
    set: export OMPI_MCA_io=^ompio
    basis: reported
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/fbtl/posix/fbtl_posix_pwritev.c
  - https://github.com/open-mpi/ompi/issues/4745
  - https://github.com/open-mpi/ompi/issues/10053
examples: "mca_fbtl_posix_pwritev: error in writev:Input/output error"
