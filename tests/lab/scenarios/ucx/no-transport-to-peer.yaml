rig: mpich
script: |
  export UCX_TLS=self
  mpiexec -n 2 ./hello
