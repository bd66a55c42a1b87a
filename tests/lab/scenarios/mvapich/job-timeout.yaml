entry: mpich/job-timeout
script: mpiexec -n 2 sleep 4
user: export MPIEXEC_TIMEOUT=1
