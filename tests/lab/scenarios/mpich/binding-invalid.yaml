script: mpiexec -bind-to core -map-by ppr:2:socket -n 2 ./hello
instead: true
values: {ranks: 2}
