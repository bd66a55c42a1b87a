title: I_MPI_FABRICS names a fabric that Intel MPI no longer has
weight: warning
match: fabric is unknown or has been removed from the product
cause: Intel MPI 2019 replaced dapl, ofa, tmi and tcp with libfabric. It ignores the old value and chooses for itself.
changes:
  - by: user
    do: Use the new value, and pick the network with `FI_PROVIDER` (mlx, verbs, psm2 or tcp) if needed.
    file: job script
    set: export I_MPI_FABRICS=shm:ofi
    basis: reported
sources: https://github.com/Ramble-Project/ramble/pull/322
examples: "MPI startup(): shm:dapl fabric is unknown or has been removed from the product, please use ofi or shm:ofi instead."
