title: Not every rank joined the process group
weight: broad
match:
  - "Timed out after {seconds} seconds waiting for clients"
  - Timed out initializing process group in store based barrier
  - RendezvousTimeoutError
  - "is setting up NCCL communicator and retrieving ncclUniqueId from"
  - "DistStoreError: wait timeout"
  - phrase: Socket Timeout
    with_any: [c10d, torch.distributed, DistStoreError]
cause: Fewer processes arrived than the world size, or one came too late. A launcher run without `srun` starts on the first node only.
steps:
  - do: Compare the processes that started with `WORLD_SIZE`, or `--nnodes` times `--nproc_per_node`. Look for an earlier error from rank 0.
changes:
  - by: user
    do: Launch on every node with the same `--rdzv_id`. For Lightning, make `--ntasks-per-node` equal `devices`. Raise the timeout if rank 0 prepares data first.
    basis: suggested
sources: [https://github.com/pytorch/pytorch/blob/main/torch/distributed/rendezvous.py, https://github.com/huggingface/accelerate/issues/647]
examples: "torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 1/2 clients joined."
