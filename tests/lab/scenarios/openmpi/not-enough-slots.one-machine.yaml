script: mpirun --host node01 -np 3 ./hello
change: --oversubscribe
instead: true
values: {ranks: 3}
