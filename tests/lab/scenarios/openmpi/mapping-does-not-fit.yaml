rig: openmpi4
script: mpirun --host node01:4 --map-by ppr:2:node -np 4 ./hello
instead: true
values: {ranks_per_node: 2}
