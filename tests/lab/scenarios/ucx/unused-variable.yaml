rig: mpich
script: |
  export UCX_HOME=/usr
  mpiexec -n 2 ./hello
