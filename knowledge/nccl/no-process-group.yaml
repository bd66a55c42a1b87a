title: Distributed code ran without a process group
match: [Default process group has not been initialized, Default process group is not initialized]
cause: Something called torch.distributed before `init_process_group`. In single-GPU runs, a SyncBatchNorm layer is the usual caller.
changes:
  - by: user
    do: Launch with torchrun and call `init_process_group` first, or use plain batch normalisation on one GPU.
    basis: reported
sources: https://github.com/houqb/ssdlite-pytorch-mobilenext/issues/4
examples: "ValueError: Default process group has not been initialized, please make sure to call init_process_group."
