title: Cray MPICH's MPI-IO does not recognise this Lustre client
match: "_mpiio_o_lov_delay_create != 0"
cause: The program holds a cray-mpich older than the system's Lustre, typically from a static link before an upgrade.
changes:
  - by: user
    do: Relink against the current `cray-mpich` and parallel HDF5 or NetCDF modules.
    basis: suggested
sources: https://github.com/NOAA-EMC/UPP/issues/105
examples: "Assertion failed in file ad_cray_adio_open.c at line 481: _mpiio_o_lov_delay_create != 0"
