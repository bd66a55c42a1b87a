title: The netCDF libraries are missing from the link line
match:
  - "undefined reference to `__netcdf_MOD_{name}'"
  - "undefined reference to `netcdf_mp_{name}'"
  - "undefined reference to `nf_{name}'"
  - "undefined reference to `nc_{name}'"
cause: netCDF's Fortran and C libraries are separate, and must be linked in that order. The Fortran one must come from the same compiler as your code.
changes:
  - by: user
    do: Load both modules and put `-lnetcdff -lnetcdf` after the objects; this prints the full flags.
    apply: nf-config --flibs; nc-config --libs
    basis: suggested
sources: https://github.com/NOAA-EMC/hpc-stack/issues/193
examples: "output.f90:(.text+0x88): undefined reference to `__netcdf_MOD_nf90_create'"
