rig: openmpi4
script: |
  export OPAL_PREFIX=/build/openmpi
  mpirun -np 2 ./hello
values: {directory: /usr}
