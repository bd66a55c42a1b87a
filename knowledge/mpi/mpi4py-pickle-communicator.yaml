title: An object that holds a communicator was pickled
match: cannot serialize 'mpi4py.MPI.{type}' instance
cause: Communicators and other MPI handles mean something only in their own process, so they cannot be sent, copied deeply or saved.
changes:
  - by: user
    do: Leave the communicator out of the object's state (`__getstate__`), and attach it again on the other side.
    basis: suggested
sources: https://github.com/mpi4py/mpi4py/blob/master/src/mpi4py/MPI.src/objmodel.pxi
examples: "ValueError: cannot serialize 'mpi4py.MPI.Intracomm' instance"
