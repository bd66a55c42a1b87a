title: This netCDF library cannot read the file's format
match: "NetCDF: Unknown file format"
cause: The file is empty or not netCDF, as after a failed download, or is netCDF-4 or CDF-5 and the library was built without that.
steps:
  - do: Compare the file's type with the library's features.
    run: file {file}; nc-config --has-nc4 --has-cdf5
changes:
  - by: user
    do: Fetch it again, link a netCDF with HDF5 support, or convert it with `nccopy -k 64-bit-offset IN OUT` from a full build.
    basis: suggested
sources: https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "NetCDF: Unknown file format"
