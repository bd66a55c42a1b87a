title: A parameter got two gradients in one step under DistributedDataParallel
match:
  - Expected to mark a variable ready only once
  - has been marked as ready twice
cause: A parameter is used outside `forward`, or by more than one re-entrant checkpoint. This is in the program, not the cluster.
steps:
  - do: Rerun like this to get the parameter's name.
    run: TORCH_DISTRIBUTED_DEBUG=DETAIL {program}
changes:
  - by: user
    do: Checkpoint with `use_reentrant=False`, or pass `static_graph=True` to DDP if every step uses the same layers.
    basis: suggested
sources: https://github.com/imatif17/Prototype-Mean-Teacher/issues/5
examples: "RuntimeError: Expected to mark a variable ready only once."
