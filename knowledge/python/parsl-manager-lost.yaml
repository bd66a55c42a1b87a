title: Parsl lost the workers of one node
weight: ending
match:
  - Task failure due to loss of manager
  - Too many heartbeats missed for manager
cause: The batch job ended while tasks ran, most often at its walltime or memory limit. Less often the network dropped the heartbeats.
steps:
  - do: Read the end of that job's output under runinfo/NNN/submit_scripts, and its record in the scheduler.
changes:
  - by: user
    do: Raise the provider's `walltime` or run fewer workers on a node, and set `retries` in the `Config` so that tasks move to another block.
    basis: upstream
sources:
  - https://github.com/Parsl/parsl/blob/master/docs/faq.rst
  - https://github.com/Parsl/parsl/blob/master/parsl/executors/high_throughput/errors.py
examples: "ManagerLost: Task failure due to loss of manager 3fa2c1 on host cn04"
