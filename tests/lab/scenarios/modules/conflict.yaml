script: module load mpich
files:
  /opt/modulefiles/openmpi/5.0.lua: ""
  /opt/modulefiles/mpich/4.1.lua: conflict("openmpi")
user: module load openmpi
