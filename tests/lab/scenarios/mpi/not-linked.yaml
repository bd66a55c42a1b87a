rig: openmpi
user: rm hello; mpicc -c /usr/local/src/hello.c
job: gcc -o hello hello.o
instead: true
values: {objects: hello.o}
