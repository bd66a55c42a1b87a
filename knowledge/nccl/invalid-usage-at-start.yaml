title: NCCL refused to form a communicator from these ranks
weight: broad
match:
  - phrase: "NCCL error: invalid usage"
    with_any: [ncclCommInitRank, ncclCommInitAll]
  - phrase: ncclInvalidUsage
    with_any: [ncclCommInitRank, ncclCommInitAll]
  - "ncclCommInitRank failed: invalid usage"
cause: At start-up, "invalid usage" usually means that two ranks are on the same GPU. Otherwise `NCCL_NET` names a network that is not available.
steps:
  - do: Rerun with this. "Duplicate GPU detected" confirms the first; a line about the network or its plugin, the second.
    run: export NCCL_DEBUG=WARN
changes:
  - by: user
    do: Give each rank its own GPU. Set `CUDA_VISIBLE_DEVICES` before anything starts CUDA, or call `torch.cuda.set_device(local_rank)`, and run no more ranks than GPUs.
    basis: suggested
  - by: user
    when: the warning names the network
    do: Unset `NCCL_NET`, or load its plugin.
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/init.cc
  - https://github.com/vllm-project/vllm/issues/17079
examples: "comm = nccl.ncclCommInitRank(size, uid, rank)\nRuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)"
