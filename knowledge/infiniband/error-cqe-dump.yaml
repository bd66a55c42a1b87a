title: The mlx5 driver dumped a failed completion
weight: broad
match:
  - phrase: "got completion with error: 00000000"
    with_any: [mlx5, Completion with error, "00000000 00000000"]
  - dump error cqe
cause: An RDMA operation failed, and the hex is its completion record. The last byte of the second word in the last row tells why; 04 is a local protection error, 13 a remote access error and 15 exhausted retries.
steps:
  - do: Read the application's next line, which usually names the status, and paste it.
changes:
  - by: user
    do: For 04 with GPU buffers, turn GPUDirect off to confirm, then have PCIe ACS and the IOMMU checked. For 15, have the link checked with `ibqueryerrors`.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/providers/mlx5/cq.c
  - https://github.com/linux-rdma/perftest/issues/140
examples: "mlx5: cn04: got completion with error:\n00000000 00000000 00000000 00000000"
