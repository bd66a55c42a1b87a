script: mpirun --oversubscribe -np 2 ./hello
user: export OMPI_MCA_btl=openib
values: {framework: btl}
