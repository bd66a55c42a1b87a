title: mpi4py is slow because it pickles the data
symptoms:
  - mpi4py send and recv of large numpy arrays is very slow
  - mpi4py bcast or gather takes much longer than in C
  - comm.gather of big python objects is slow and doubles the memory
  - mpi4py communication bandwidth is far below the OSU benchmark
  - most of my mpi4py run time goes into pickle
cause: The lower-case methods (`send`, `bcast`, `gather`) serialise and copy Python objects. The capitalised ones pass an array's memory straight to MPI.
changes:
  - by: user
    do: Use `Send`, `Recv`, `Bcast` and `Gatherv` with contiguous NumPy arrays that the receiver has allocated.
    basis: upstream
sources: https://github.com/mpi4py/mpi4py/blob/master/docs/source/tutorial.rst
