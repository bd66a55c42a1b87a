title: HDF5 refuses independent writes because MPI-IO needs explicit syncs
match: when MPI_File_sync is required by ROMIO driver
cause: From MPICH 4.1, ROMIO tells HDF5 when one rank's writes are not at once visible to the others, as on NFS. Recent HDF5 then allows only collective writes.
steps:
  - do: In the output directory on a compute node, see whether it is NFS.
    run: findmnt -T .
changes:
  - by: user
    do: Write to the parallel file system (Lustre, GPFS), or make the writes collective.
    basis: suggested
  - by: user
    when: the file must stay there
    file: job script
    set: export HDF5_DO_MPI_FILE_SYNC=0
    risk: On NFS, ranks on different nodes may read stale data or overwrite each other's, so check the output.
    undo: Unset the variable.
    basis: reported
sources:
  - https://github.com/h5py/h5py/issues/2330
  - https://github.com/JuliaIO/HDF5.jl/issues/1093
examples: "OSError: Can't synchronously write data (Can't perform independent write when MPI_File_sync is required by ROMIO driver.)"
