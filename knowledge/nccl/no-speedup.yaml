title: Training gets no faster with more GPUs
symptoms:
  - training on four GPUs is no faster than on one
  - DDP epoch time does not drop when I add GPUs
  - multi-GPU training is slower than a single GPU
  - allreduce takes most of each training step on PCIe GPUs
  - DeepSpeed or FSDP throughput scales poorly with the number of GPUs
  - going from 2 to 8 GPUs barely improves training throughput
cause: Likeliest first, every rank processes the whole data set; the data loaders share too few CPUs; the batch on each GPU is too small to hide the gradient exchange; or that exchange crosses PCIe or TCP instead of NVLink or InfiniBand.
steps:
  - do: Compare samples a second, not time a step. Steps in an epoch should fall as GPUs are added.
  - do: "`NV#` is NVLink; `PHB` and `SYS` go through the CPUs. Across nodes, `NET/Socket` under `NCCL_DEBUG=INFO` means TCP."
    run: nvidia-smi topo -m
changes:
  - by: user
    do: Use `DistributedDataParallel` with `DistributedSampler`, not `DataParallel`, and request CPUs for each GPU's loader.
    basis: suggested
  - by: user
    when: communication dominates
    do: Raise the batch on each GPU or accumulate gradients, and remove any leftover `NCCL_P2P_DISABLE` or `NCCL_IB_DISABLE`.
    basis: suggested
sources: https://github.com/stas00/ml-engineering/blob/master/network/README.md
