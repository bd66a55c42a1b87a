title: A value does not fit its netCDF variable
match: "NetCDF: Numeric conversion not representable"
cause: The program wrote a number beyond the variable's type, often an infinite or huge value after the simulation became unstable.
changes:
  - by: user
    do: Check the field and its fill value just before the write. Mend the instability, or store the variable as double.
    basis: suggested
sources: https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "NetCDF: Numeric conversion not representable"
