rig: openmpi4
user: cp /usr/local/src/hello.c solver.cpp
job: make solver CXX=g++ CPPFLAGS="$(mpicc --showme:compile)" LDLIBS="$(mpicc --showme:link)"
