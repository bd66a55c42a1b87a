script: mpiexec -iface ib0 -n 2 ./hello
instead: true
values: {ranks: 2, name: lo}
