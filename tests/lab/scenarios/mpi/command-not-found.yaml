rig: openmpi
script: mpirun --oversubscribe -np 2 ./hello
root: mkdir -p /opt/openmpi/bin; ln -s $(readlink -f /usr/bin/mpirun) /opt/openmpi/bin/mpirun; rm /usr/bin/mpirun
files:
  /opt/modulefiles/openmpi/5.0.lua: prepend_path("PATH", "/opt/openmpi/bin")
user: . /usr/share/lmod/lmod/init/bash; module use /opt/modulefiles
values: {mpi_module: openmpi}
