title: Intel MPI's fabric is not set up for spawning or ports
match:
  - provider does not support MPI_Open_port by default
  - provider does not support Spawns by default
  - shm fabric does not support Spawns
cause: The program spawns processes or opens ports, which this fabric supports only on request.
changes:
  - by: user
    do: Turn it on. For `MPI_Open_port`, also set to 1 the `NS_ENABLE` variable that the message names.
    file: job script
    set: |
      export I_MPI_SPAWN=on
      export I_MPI_FABRICS=shm:ofi
    basis: suggested
sources: https://github.com/mpi4py/mpi4py/blob/master/test/mpitestutil.py
examples: "MPI startup(): unsupported scenario. shm fabric does not support Spawns, please use shm:ofi fabric instead (I_MPI_FABRICS=shm:ofi)."
