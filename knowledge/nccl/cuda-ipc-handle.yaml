title: NCCL cannot open another rank's GPU memory
weight: broad
match:
  - "failed to open CUDA IPC handle"
  - "NCCL WARN cudaIpcGetMemHandle failed"
  - "Cuda failure {code} 'invalid device pointer'"
  - "transport/p2p.cc:{line} NCCL WARN Cuda failure {code} 'invalid argument'"
cause: NCCL takes two ranks to be on one machine, but they cannot share memory. Different nodes have the same host name, containers keep the ranks apart, or each task is confined to its own GPU.
steps:
  - do: Print the host name on every node, inside the container if there is one. Each must differ.
    run: srun --ntasks-per-node=1 hostname
changes:
  - by: user
    do: Give each node's container its own host name, and run all of a node's ranks in one container.
    basis: reported
  - by: "user"
    when: "one GPU a node works and two fail"
    do: "Let every task see all of the node's GPUs: use `--gpus-per-node`, without `--gpus-per-task` or `--gpu-bind`. If `NCCL_P2P_DISABLE=1` alone cures it, peer-to-peer access is at fault; that setting is slower, so report the node."
    basis: "suggested"
sources:
  - https://github.com/horovod/horovod/blob/master/docs/troubleshooting.rst
  - "https://github.com/Lightning-AI/pytorch-lightning/issues/20438"
examples: "cn04:4410:4471 [0] transport/p2p.cu:431 WARN failed to open CUDA IPC handle : 30 unknown error"
