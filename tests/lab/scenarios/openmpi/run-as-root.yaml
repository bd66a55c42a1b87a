script: mpirun -np 2 --oversubscribe ./hello
by: root
change: OMPI_ALLOW_RUN_AS_ROOT
