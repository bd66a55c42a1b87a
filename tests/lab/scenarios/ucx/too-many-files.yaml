rig: mpich
script: mpiexec -n 2 ./hello
user: ulimit -Sn 24
