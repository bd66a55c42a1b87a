title: An upper-case mpi4py method was given something that is not a plain array
match:
  - "message: expecting buffer or list/tuple"
  - "message: expecting 2 to 4 items"
  - cannot map {type} to MPI datatype
  - "dlpack: buffer is not contiguous"
  - phrase: ndarray is not contiguous
    with_any: [mpi4py]
cause: "`Send`, `Bcast` and their kin need a contiguous array of a basic numeric type, not a list, number, strided slice or object array."
changes:
  - by: user
    do: Pass `numpy.ascontiguousarray(x)`, or use the lower-case methods, which take any Python object.
    basis: suggested
sources: https://github.com/mpi4py/mpi4py/blob/master/src/mpi4py/MPI.src/msgbuffer.pxi
examples: "TypeError: message: expecting buffer or list/tuple"
