rig: openmpi4
script: |
  export OMPI_MCA_mca_base_env_list=PATH
  mpirun --oversubscribe -x LD_LIBRARY_PATH -np 2 ./hello
user: export LD_LIBRARY_PATH=/usr/local/lib
values: {name: LD_LIBRARY_PATH}
