title: The obsolete MXM library could not start
match:
  - MXM was unable to create an endpoint
  - Initialization of MXM library failed
cause: Mellanox's MXM, the forerunner of UCX, found no usable port or does not support this adapter or driver.
changes:
  - by: user
    do: Add `--mca pml ob1 --mca mtl ^mxm`, or move to an Open MPI built with UCX.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v1.10.7/ompi/mca/mtl/mxm/help-mtl-mxm.txt
examples: "Initialization of MXM library failed.\n\n  Error: Input/output error"
