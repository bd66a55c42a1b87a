title: UCX was built without thread support
match:
  - UCP worker does not support MPI_THREAD_MULTIPLE
  - UCC library doesn't support MPI_THREAD_MULTIPLE
cause: The program asks for `MPI_THREAD_MULTIPLE`, as mpi4py does by default, so Open MPI cannot use this library and may fall back to TCP.
changes:
  - by: user
    when: only one thread calls MPI
    do: Ask for less. For mpi4py, export `MPI4PY_RC_THREAD_LEVEL=funneled`.
    basis: suggested
  - by: admin
    do: Use a UCX configured with `--enable-mt`, or HPC-X's `hpcx-mt` module.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/pml/ucx/pml_ucx.c
examples: "[cn04:903] pml_ucx.c:285  Error: UCP worker does not support MPI_THREAD_MULTIPLE"
