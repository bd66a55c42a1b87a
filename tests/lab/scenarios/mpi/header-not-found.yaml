rig: openmpi
user: rm hello; cp /usr/local/src/hello.c .
job: make hello
