title: Intel MPI's libfabric provider cannot send from GPU memory
weight: warning
match: FI_HMEM not detected in provider, falling back to Intel MPI GPU handling
cause: GPU RDMA needs a GPU-aware provider, and this one is not. Intel MPI handles GPU buffers itself, which works but can be slower.
steps:
  - do: List the providers that support GPU memory.
    run: fi_info -c FI_HMEM
changes:
  - by: user
    do: Point `FI_PROVIDER_PATH` at a GPU-aware libfabric provider.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fabric.7.md
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_getinfo.3.md
examples: "[0] MPI startup(): FI_HMEM not detected in provider, falling back to Intel MPI GPU handling, please set FI_PROVIDER_PATH to a GPU aware libfabric provider to enable GPU RDMA"
