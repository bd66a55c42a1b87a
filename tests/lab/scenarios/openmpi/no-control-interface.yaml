rig: openmpi4
script: |
  export OMPI_MCA_oob_tcp_if_include=ib0
  mpirun --oversubscribe -np 2 ./hello
values: {subnet: 127.0.0.0/8}
