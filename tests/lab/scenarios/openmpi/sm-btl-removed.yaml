rig: openmpi4
script: |
  export OMPI_MCA_btl=self,sm
  mpirun --oversubscribe -np 2 ./hello
