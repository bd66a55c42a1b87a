script: mpiexec --oversubscribe -n 2 ./hello
