script: module load netcdf/4.9
files:
  /opt/modulefiles/gcc/14.lua: prepend_path("MODULEPATH", "/opt/modulefiles-gcc")
  /opt/modulefiles-gcc/netcdf/4.9.lua: ""
values: {prerequisites: gcc/14, name: netcdf, version: "4.9"}
