rig: mpich
script: mpiexec -n 2 ./hello
user: export UCX_RNDV_THRESH=big
values: {name: RNDV_THRESH}
