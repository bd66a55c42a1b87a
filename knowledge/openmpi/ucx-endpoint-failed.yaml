title: Open MPI could not reach a rank through UCX
weight: broad
match:
  - Failed to resolve UCX endpoint for rank
  - ucp_ep_create(proc={rank}) failed
cause: UCX found no working path to that rank. The nodes picked different devices or unroutable interfaces, `UCX_TLS` is too narrow, or a port is down. A `UCX ERROR` line above usually says which.
steps:
  - do: Compare the devices on both nodes, and your settings.
    run: ucx_info -d | grep Device; env | grep UCX_
changes:
  - by: user
    do: Unset `UCX_TLS`, and name one active port that all nodes have.
    file: job script
    set: export UCX_NET_DEVICES={device}
    values: {device: "such as mlx5_0:1"}
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/pml/ucx/pml_ucx.c
  - https://github.com/open-mpi/ompi/issues/8003
examples: "[cn04:6601] pml_ucx.c:472  Error: Failed to resolve UCX endpoint for rank 32"
