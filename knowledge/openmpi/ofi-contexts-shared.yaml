title: Open MPI has fewer libfabric contexts than communicators
weight: warning
match:
  - for number of OFI contexts set by mtl_ofi_num_ctxts
  - User requested for more than available contexts from provider
cause: With thread grouping each communicator gets its own context. Once they run out they are shared, which works but is slower.
steps:
  - do: Count the communicators that your threads use at once.
changes:
  - by: user
    do: Set `mtl_ofi_num_ctxts` to that number, within the provider's maximum.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/ofi/help-mtl-ofi.txt
examples: "Reached limit (1) for number of OFI contexts set by mtl_ofi_num_ctxts."
