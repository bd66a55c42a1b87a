title: A variable is too large for the netCDF file format
match: "variable sizes violate format constraints"
symptoms:
  - netCDF output fails once the file passes 2 or 4 GB
cause: The classic and 64-bit-offset formats limit a variable, or one record of it, to 2 or 4 GB.
changes:
  - by: user
    do: Write netCDF-4 (`NF90_NETCDF4`) or CDF-5 (`NF90_64BIT_DATA`), through the model's output setting if it has one.
    basis: suggested
sources: https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "NetCDF: One or more variable sizes violate format constraints"
