entry: modules/prerequisite-missing
tested_on: Lmod 8.7
scenario: a2bdba705fdc
remedy: 3e39ba8cb40e
verdict: diagnosed
output: |+
  Lmod has detected the following error: Cannot load module "wrf/4.5" without
  these module(s) loaded:
     netcdf

  While processing the following module(s):
      Module fullname  Module Filename
      ---------------  ---------------
      wrf/4.5          /opt/modulefiles/wrf/4.5.lua

...
