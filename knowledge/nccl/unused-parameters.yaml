title: Some parameters got no gradient under DistributedDataParallel
match: [Expected to have finished reduction in the prior iteration, Parameter indices which did not receive grad]
cause: DDP waits for a gradient for every parameter, and part of the model did not contribute to the loss.
steps:
  - do: Rerun like this to get the parameters' names.
    run: TORCH_DISTRIBUTED_DEBUG=DETAIL {program}
changes:
  - by: user
    do: Freeze or remove those layers, or pass `find_unused_parameters=True`.
    basis: upstream
sources: https://github.com/buxiangzhiren/DDCap/issues/35
examples: "RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one."
