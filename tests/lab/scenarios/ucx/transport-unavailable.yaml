rig: mpich
script: mpiexec -n 2 ./hello
user: export UCX_TLS=rc
