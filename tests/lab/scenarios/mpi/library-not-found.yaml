rig: mvapich
script: mpiexec -n 2 ./solver
files:
  /opt/modulefiles/mvapich/4.1.lua: prepend_path("LD_LIBRARY_PATH", "/opt/mvapich/lib")
user: |
  gcc -o solver -I/opt/mvapich/include /usr/local/src/hello.c -L/opt/mvapich/lib -lmpi
  . /usr/share/lmod/lmod/init/bash; module use /opt/modulefiles
values: {mpi_module: mvapich, program: ./solver}
