entry: mpich/unknown-option
script: mpiexec --oversubscribe -n 2 ./hello
