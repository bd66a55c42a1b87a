script: mpiexec -n 2 ./hello
user: chmod a-x hello
