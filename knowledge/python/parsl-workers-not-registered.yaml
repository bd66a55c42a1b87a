title: Parsl's batch job ended before any worker connected
weight: broad
match: Job is marked as MISSING since the workers failed to register
cause: The worker pool did not start, usually because `worker_init` does not activate the Python environment, or it could not reach the submitting host's address.
steps:
  - do: Read the job's standard error under runinfo/NNN/submit_scripts.
changes:
  - by: user
    do: Activate the same environment in the provider's `worker_init`, and set the executor's `address` to one that compute nodes can reach.
    basis: suggested
sources:
  - https://github.com/Parsl/parsl/blob/master/parsl/executors/high_throughput/executor.py
  - https://github.com/Parsl/parsl/blob/master/docs/faq.rst
examples: "Job is marked as MISSING since the workers failed to register to the executor."
