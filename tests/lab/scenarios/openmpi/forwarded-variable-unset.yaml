rig: openmpi4
script: mpirun --oversubscribe -x DATA_DIR -np 2 ./hello
values: {name: DATA_DIR, value: /data}
