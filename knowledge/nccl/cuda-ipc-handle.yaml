title: NCCL cannot open another rank's GPU memory
weight: broad
match:
  - "failed to open CUDA IPC handle"
  - "NCCL WARN cudaIpcGetMemHandle failed"
cause: NCCL takes two ranks to be on one machine, but they cannot share memory. Different nodes have the same host name, or containers keep the ranks apart.
steps:
  - do: Print the host name on every node, inside the container if there is one. Each must differ.
    run: srun --ntasks-per-node=1 hostname
changes:
  - by: user
    do: Give each node's container its own host name, and run all of a node's ranks in one container.
    basis: reported
sources:
  - https://github.com/horovod/horovod/blob/master/docs/troubleshooting.rst
examples: "cn04:4410:4471 [0] transport/p2p.cu:431 WARN failed to open CUDA IPC handle : 30 unknown error"
