title: An mpi4py message is larger than 2 GB
match:
  - "OverflowError: integer {size} does not fit in 'int'"
  - phrase: Negative size passed to PyBytes_FromStringAndSize
    with_any: [mpi4py, comm.gather, comm.bcast, comm.allgather, msgpickle]
symptoms:
  - mpi4py bcast or gather fails for objects above 2 GB
cause: Before MPI-4, counts are 32-bit. A pickled object, or the total of a gather or scatter, has passed that limit.
changes:
  - by: user
    do: Wrap the communicator as `pkl5.Intracomm(MPI.COMM_WORLD)`, from `mpi4py.util`, or send the data in pieces.
    basis: reported
sources:
  - https://github.com/mpi4py/mpi4py/issues/119
  - https://github.com/litebird/litebird_sim/issues/257
examples: "OverflowError: integer 3100000123 does not fit in 'int'"
