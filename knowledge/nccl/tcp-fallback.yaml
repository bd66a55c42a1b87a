title: NCCL found no InfiniBand and is using TCP
weight: warning
match:
  - "NET/IB : No device found"
  - "Failed to open libibverbs.so"
  - "NET/IB : Unable to open device"
  - "NET/IB : Unable to query device"
symptoms:
  - multi-node training is slower than one node
  - NCCL allreduce bandwidth between nodes is low
  - NCCL uses sockets instead of InfiniBand or EFA
  - nccl-tests busbw collapses when going from one node to two
  - distributed training in a container does not use RDMA
cause: The verbs library or devices are missing, most often inside a container. That matters only for jobs that span nodes with an RDMA network.
steps:
  - do: Inside the job, list the adapters. With `NCCL_DEBUG=INFO`, "Using network Socket" confirms TCP.
    run: ibv_devinfo -l; echo $NCCL_IB_DISABLE $NCCL_IB_HCA
changes:
  - by: user
    do: Install rdma-core in the image, pass in /dev/infiniband, and unset `NCCL_IB_DISABLE` or a wrong `NCCL_IB_HCA`.
    basis: suggested
sources: [https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst, https://github.com/stas00/ml-engineering/blob/master/network/debug/README.md]
examples: "cn04:411:411 [0] NCCL INFO NET/IB : No device found."
