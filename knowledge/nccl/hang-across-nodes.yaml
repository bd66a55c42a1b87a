title: Distributed training hangs at start-up on several nodes
symptoms:
  - torchrun hangs on two nodes, one node works
  - PyTorch is stuck in init_process_group
  - multi-node NCCL job hangs with no error
  - deepspeed or accelerate never starts training on multiple nodes
  - NCCL init hangs when nodes have several network interfaces
  - all_reduce_perf works within a node but hangs between nodes
  - Horovod on two machines shows busy GPUs but never logs a step
cause: Fewer ranks started than the world size, or they cannot reach each other on the interface chosen.
steps:
  - do: Rerun with this. No NCCL lines means that the ranks never met; otherwise see which interface each chose.
    run: export NCCL_DEBUG=INFO
changes:
  - by: user
    do: Start the launcher on every node with `srun`, and set `MASTER_ADDR` to the first node and `NCCL_SOCKET_IFNAME` to the cluster's network.
    basis: suggested
sources: [https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst]
