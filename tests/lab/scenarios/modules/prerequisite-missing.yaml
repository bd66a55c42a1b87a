script: module load wrf/4.5
files:
  /opt/modulefiles/netcdf/4.9.lua: ""
  /opt/modulefiles/wrf/4.5.lua: prereq("netcdf")
values: {prerequisites: netcdf, module: wrf/4.5}
