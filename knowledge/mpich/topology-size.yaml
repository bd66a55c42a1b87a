title: The process grid does not fit the number of ranks
match:
  - is smaller than the size of the Cartesian topology
  - is larger than communicator size
  - Cannot partition nodes as requested
  - Size of Cartesian grid is larger than the size of the communicator
  - "Topology size is greater than communicator size"
  - "Number of graph nodes exceeds size of communicator"
cause: The decomposition in the input needs more ranks than were started, or does not divide them. A communicator of size 1 means that the wrong launcher was used.
changes:
  - by: user
    do: Make `mpiexec -n` equal the product of the grid's dimensions.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPIR_Cart_create(55): Size of the communicator (4) is smaller than the size of the Cartesian topology (8)"
