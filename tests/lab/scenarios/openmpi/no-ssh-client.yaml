rig: openmpi4
script: mpirun --oversubscribe -np 2 ./hello
root: rm -f /usr/bin/ssh /usr/bin/rsh
