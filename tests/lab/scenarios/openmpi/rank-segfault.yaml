script: mpirun --oversubscribe -np 2 ./solver
user: mpicc -o solver /usr/local/src/big-frame.c; ulimit -Ss 8192; export UCX_ERROR_SIGNALS=
values: {program: ./solver}
