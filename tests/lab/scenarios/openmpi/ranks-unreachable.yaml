script: |
  export OMPI_MCA_btl=self
  mpirun --oversubscribe --mca pml ob1 -np 2 ./hello
