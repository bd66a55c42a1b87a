title: Parallel writes to one shared file are slow
symptoms:
  - MPI-IO write bandwidth to a shared file is very poor
  - parallel HDF5 output gets slower with more ranks
  - writing NetCDF checkpoints in parallel takes longer than the computation
  - MPI_File_write_all is extremely slow on Lustre or GPFS
  - single shared file is far slower than file per process in IOR
  - writing a netcdf or h5 file from hundreds of MPI tasks takes many minutes
  - collective writes are slower than gathering and writing from rank 0
cause: Usually the file lies on a single Lustre target or on NFS, ranks write small pieces independently and fight over locks, or too few aggregators do the collective writing.
steps:
  - do: See the file system, and on Lustre the stripe count. A count of 1 limits the file to one target's speed.
    run: df -T {file}; lfs getstripe -c {file}
changes:
  - by: user
    when: it is Lustre and the files are large
    do: Stripe the output directory. Only new files are affected.
    apply: lfs setstripe -c 8 -S 4m {directory}
    basis: upstream
  - by: user
    do: Write large blocks with collective calls (`MPI_File_write_all`, `H5FD_MPIO_COLLECTIVE`, `NC_COLLECTIVE`), and match HDF5 chunks to the ranks' blocks.
    basis: suggested
  - by: user
    do: Raise the `cb_nodes` hint. With Open MPI, also compare ROMIO by `--mca io ^ompio`.
    basis: suggested
sources:
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/user-guide/io.md
  - https://github.com/open-mpi/ompi/blob/main/docs/tuning-apps/mpi-io.rst
