title: libfabric could not register a message buffer
match: Open MPI failed to register your buffer
cause: The provider refused to pin the memory. For a GPU buffer, libfabric or the kernel lacks GPU memory support; for a host buffer, the locked-memory limit is low or the pointer is invalid.
steps:
  - do: Read the `Buffer Type` line, and check the limit inside a job.
    run: ulimit -l
changes:
  - by: user
    do: Use the site's GPU-aware libfabric and Open MPI, or copy the data to host memory before sending.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/ompi/mca/mtl/ofi/help-mtl-ofi.txt
examples: "Open MPI failed to register your buffer.\nThis error is fatal, your job will abort"
