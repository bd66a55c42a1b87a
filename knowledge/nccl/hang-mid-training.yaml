title: Distributed training stops making progress partway through
symptoms:
  - DDP training hangs at the end of an epoch
  - multi-GPU training freezes after some steps with GPUs at 100%
  - distributed training gets stuck at validation or when saving a checkpoint
  - deepspeed or FSDP job randomly stalls after hours with no error
  - one GPU drops to 0% while the other ranks wait forever
  - Lightning DDP freezes when validation starts
cause: One rank is not in the collective that the others wait for. Usually ranks have different numbers of batches, only rank 0 runs a step that communicates (validation, saving, logging), a data loader is stuck, or one GPU has failed.
steps:
  - do: Dump the stack of each rank, and find the one that differs.
    run: py-spy dump --pid {pid}
  - by: admin
    do: Look for a GPU fault on that rank's node.
    run: dmesg -T | grep Xid
changes:
  - by: user
    do: Give all ranks the same number of steps, with `DistributedSampler` or DDP's `join()`, and call every collective on every rank, outside `if rank == 0`.
    basis: suggested
  - by: user
    when: the odd rank is in the data loader
    do: Try `num_workers=0` to confirm, then check the storage and the job's memory.
    basis: suggested
  - by: user
    when: all ranks are in the same collective on PCIe or GeForce GPUs
    do: Try `NCCL_P2P_DISABLE=1`. If the hangs stop, ask the administrators to check ACS and the IOMMU.
    basis: suggested
sources: https://github.com/stas00/ml-engineering/blob/master/debug/torch-distributed-hanging-solutions.md
