script: |
  export OMPI_MCA_btl=self,tcp
  export OMPI_MCA_btl_tcp_if_include=127.0.0.0
  mpirun --oversubscribe -np 2 ./hello
values: {subnet: 127.0.0.0/8}
