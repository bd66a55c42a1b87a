title: openibd cannot unload the RDMA modules while something uses them
match:
  - Module rdma_cm is in use
  - Module ib_core is in use
  - Module mlx5_ib is in use
  - Module mlx5_core is in use
  - Module ib_uverbs is in use
cause: A file system, storage target, subnet manager or job still holds the driver.
steps:
  - by: admin
    do: See which modules and processes hold it.
    run: lsmod | grep -E '^(ib_core|rdma_cm|mlx5)'; fuser -v /dev/infiniband/*
changes:
  - by: admin
    do: Drain the node, stop those users and unload their modules, then restart openibd. A reboot is often simpler.
    basis: reported
sources: https://github.com/cifsd-team/ksmbd/issues/574
examples: "rmmod: ERROR: Module rdma_cm is in use by: rpcrdma"
