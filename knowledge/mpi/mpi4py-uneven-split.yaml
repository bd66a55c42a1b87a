title: The data does not divide among the mpi4py ranks
match:
  - "message: cannot infer count"
  - phrase: "ValueError: expecting {ranks} items, got"
    with_any: [scatter, mpi4py, alltoall]
cause: "`scatter` needs exactly one item for each rank, and `Scatter` and `Gather` need a length that is a multiple of the rank count. If it expects 1 item, the program is running as a single rank."
changes:
  - by: user
    do: Split with `numpy.array_split(data, comm.size)`, or use `Scatterv` and `Gatherv` with explicit counts.
    basis: suggested
sources: https://github.com/mpi4py/mpi4py/blob/master/src/mpi4py/MPI.src/msgbuffer.pxi
examples: "comm.scatter(chunks)\nValueError: expecting 4 items, got 10"
