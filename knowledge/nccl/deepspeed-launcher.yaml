title: DeepSpeed's launcher cannot reach the other nodes
match:
  - phrase: "launcher '{launcher}' not installed"
    with_any: [deepspeed, pdsh]
cause: With a hostfile, `deepspeed` starts remote ranks through pdsh and ssh by default, which many clusters do not offer.
steps:
  - do: No answer confirms it.
    run: which pdsh
changes:
  - by: user
    do: Start one `torchrun` on each node with `srun`, or choose another launcher with `--launcher`.
    basis: suggested
sources: https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/launcher/runner.py
examples: "RuntimeError: launcher 'pdsh' not installed."
