title: DistributedDataParallel found different models on the ranks
weight: broad
match: DDP expects same model across all ranks
gives_way_to: nccl/watchdog-timeout
cause: If a rank is said to have 0 parameters, the exchange itself usually failed, because that rank was late or the GPUs cannot communicate. Two other counts mean that the ranks really built different models.
steps:
  - do: Print the number of trainable parameters on each rank before wrapping the model. If they agree, rerun with `NCCL_DEBUG=INFO`.
changes:
  - by: user
    when: the counts agree
    do: Call `torch.cuda.set_device(local_rank)` first, check `NCCL_SOCKET_IFNAME`, and try `NCCL_P2P_DISABLE=1` to test peer-to-peer.
    basis: suggested
  - by: user
    when: they differ
    do: Build and freeze the same layers on every rank.
    basis: suggested
sources:
  - https://github.com/pytorch/pytorch/issues/102438
  - https://github.com/pomonam/kronfluence/issues/41
examples: "RuntimeError: DDP expects same model across all ranks, but Rank 0 has 96 params, while rank 1 has inconsistent 0 params."
