script: mpirun --oversubscribe -np 2 sleep 4
user: export MPIEXEC_TIMEOUT=1
