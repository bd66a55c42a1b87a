title: netCDF failed in its HDF5 layer
weight: broad
match:
  - "NetCDF: HDF error"
  - "NetCDF: Can't add HDF5 file metadata"
  - "NetCDF: Can't open HDF5 attribute"
cause: netCDF hides the reason. On clusters it is usually a full quota, a file that another process is writing or left unfinished, or a file system on which HDF5 cannot lock.
steps:
  - do: If the header cannot be read on a local disk either, the file is damaged. Check your quota too.
    run: ncdump -h {file}
changes:
  - by: user
    do: Regenerate a damaged file, and let only one process write each file.
    basis: suggested
  - by: user
    when: it works on a local disk
    do: Turn off HDF5's locking.
    file: job script
    add: export HDF5_USE_FILE_LOCKING=FALSE
    risk: Nothing then stops two writers from corrupting a file.
    undo: Remove the line.
    basis: suggested
sources: https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "OSError: [Errno -101] NetCDF: HDF error: 'out/t2m.nc'"
