rig: openmpi4
script: mpirun --oversubscribe --wdir /scratch/run1 -np 2 ~/hello
instead: true
values: {ranks: 2, shared_directory: /home/alice}
