title: Open MPI 5 could not choose a GPU runtime
match:
  - Open MPI only supports one accelerator framework per node
  - User specified an accelerator component via
cause: Both CUDA and ROCm initialised on the node, or the one that you forced found no device or driver.
changes:
  - by: user
    do: Pass `--mca accelerator cuda` or `rocm` on a node that has that GPU, or `null` for CPU runs.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/opal/mca/accelerator/base/help-accelerator-base.txt
examples: "ERROR: Open MPI only supports one accelerator framework per node."
