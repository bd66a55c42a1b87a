title: The program uses a netCDF file that is not open
weight: broad
match: "NetCDF: Not a valid ID"
cause: An earlier open failed unnoticed, the file was closed, or several threads use the library, which is not thread-safe.
changes:
  - by: user
    do: Check that each input exists and that the output directory is writable. With xarray, try `parallel=False` or one thread a worker.
    basis: suggested
sources: https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "RuntimeError: NetCDF: Not a valid ID"
