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
    basis: upstream
sources: https://pypi.org/project/impi-rt/
examples: "[0] MPI startup(): FI_HMEM not detected in provider, falling back to Intel MPI GPU handling, please set FI_PROVIDER_PATH to a GPU aware libfabric provider to enable GPU RDMA"
