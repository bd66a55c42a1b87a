script: |
  export OMPI_MCA_btl=^openib,^uct
  mpirun --oversubscribe -np 2 ./hello
values: {framework: btl, components: "openib,uct"}
