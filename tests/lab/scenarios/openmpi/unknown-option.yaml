rig: openmpi4
script: mpirun -ppn 2 ./hello
instead: true
values: {ranks_per_node: 2}
