script: |
  export OMPI_MCA_pml=ucx
  mpirun --oversubscribe -np 2 ./hello
