title: Parallel I/O is slow with Open MPI's OMPIO
symptoms:
  - parallel HDF5 or NetCDF writes are very slow with Open MPI but fast with Intel MPI or MPICH
  - MPI-IO output takes far longer since moving from Open MPI 1.10 to a newer version
  - collective file writes crawl with ompio on NFS but are quick with romio
cause: Open MPI 2 and later use their own MPI-IO layer, OMPIO, where the MPICH family uses ROMIO. On NFS and some other shared file systems OMPIO locks the file for each write, so ranks take turns.
steps:
  - do: See the file system's type, and that this build has ROMIO.
    run: "findmnt -T .; ompi_info | grep 'MCA io'"
changes:
  - by: user
    do: Time the same run with ROMIO, and write to the parallel file system, not NFS.
    file: job script
    set: export OMPI_MCA_io=^ompio
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/mpi-io/ompio.rst
  - https://github.com/UKFELs/Puffin/issues/87
