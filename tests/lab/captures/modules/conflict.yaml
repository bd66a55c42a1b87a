entry: modules/conflict
tested_on: Lmod 8.7
scenario: bb5a881b0cef
remedy: 0a58b3c24c20
verdict: diagnosed
output: |+
  Lmod has detected the following error: Cannot load module "mpich/4.1" because
  these module(s) are loaded:
     openmpi

  While processing the following module(s):
      Module fullname  Module Filename
      ---------------  ---------------
      mpich/4.1        /opt/modulefiles/mpich/4.1.lua

...
