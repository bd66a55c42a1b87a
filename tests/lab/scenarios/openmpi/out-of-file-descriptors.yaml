rig: openmpi4
script: mpirun --oversubscribe -np 8 ./hello
user: ulimit -Sn 40
