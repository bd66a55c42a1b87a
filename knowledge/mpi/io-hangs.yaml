title: Parallel I/O hangs in a collective call
symptoms:
  - parallel HDF5 write hangs with more than one rank
  - MPI_File_open or MPI_File_write_all never returns
  - collective MPI-IO deadlocks on Lustre or GPFS but works on local disk
  - h5py with the mpio driver hangs creating a dataset or closing the file
  - parallel NetCDF or PnetCDF output freezes when the model writes a restart
  - HDF5 collective I/O hangs with Open MPI on the parallel filesystem
  - MPI-IO gets stuck on NFS across nodes
  - MPI_File_open takes forever on BeeGFS, GPFS or NFS from several nodes
cause: Usually not every rank makes the call. Opening, closing and creating groups, datasets or attributes are collective, even for a rank with no data. Otherwise file locks are not working, or the MPI-IO layer has a bug on this file system.
steps:
  - do: Take backtraces of several ranks. Ranks in different calls mean a fault in the program; `fcntl` means locks.
    run: gdb -batch -ex bt -p {pid}
  - do: Repeat on one node's local disk. If that works, check the mount. NFS is a poor fit, and Lustre needs `flock`.
    run: findmnt -T {directory}
changes:
  - by: user
    do: Make all ranks take part with the same arguments, using an empty selection where they have nothing to write.
    basis: upstream
  - by: user
    when: it is Open MPI and depends on the file system
    do: Use ROMIO in place of OMPIO, or a newer release.
    file: job script
    set: export OMPI_MCA_io=^ompio
    basis: reported
sources:
  - https://github.com/h5py/h5py/blob/master/docs/mpi.rst
  - https://github.com/open-mpi/ompi/issues/4745
  - https://github.com/open-mpi/ompi/blob/main/docs/release-notes/changelog/v4.0.x.rst
