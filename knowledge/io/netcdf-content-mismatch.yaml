title: The netCDF file lacks what the program asks for
weight: broad
match:
  - "NetCDF: Variable not found"
  - "NetCDF: Index exceeds dimension bound"
  - "NetCDF: Start+count exceeds dimension bound"
  - "NetCDF: Invalid dimension ID or name"
  - "NetCDF: Attribute not found"
cause: The file has other names, another grid or fewer time steps than the run's settings expect.
steps:
  - do: Compare its dimensions and variables with your configuration.
    run: ncdump -h {file}
changes:
  - by: user
    do: Use input made for this resolution, period and model version.
    basis: suggested
sources: https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "NetCDF: Start+count exceeds dimension bound"
