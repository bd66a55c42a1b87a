rig: openmpi4
script: mpirun --oversubscribe -np 1 env OMPI_MCA_pml=${OMPI_MCA_pml:-ucx} OMPI_MCA_pml_ucx_tls=any OMPI_MCA_pml_ucx_devices=any ./hello ':' -np 1 env OMPI_MCA_pml=ob1 ./hello
seconds: 20
