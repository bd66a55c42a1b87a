title: Dask workers are dying, most likely at their memory limit
weight: broad
match:
  - phrase: "exceeded {share} memory budget"
    with_any: [worker, distributed]
  - "but all those workers died while running it"
  - phrase: "KilledWorker"
    with_any: [dask, distributed]
symptoms:
  - dask workers keep pausing and restarting near their memory limit
cause: A worker is restarted near its share of the job's memory, and a task that several workers die on is given up. Workers that reach their job's time limit look the same.
steps:
  - do: Read a worker job's output. `memory budget` or `oom-kill` means memory; a cancellation means the time limit.
changes:
  - by: user
    do: Use smaller chunks, or raise `memory=` or lower `processes=` and `cores=` in the cluster object. For the time limit, raise `walltime=`.
    basis: suggested
sources:
  - https://github.com/dask/distributed/blob/main/distributed/worker_memory.py
  - https://github.com/dask/distributed/blob/main/distributed/scheduler.py
examples: "distributed.nanny.memory - WARNING - Worker tcp://10.0.0.4:40211 (pid=4410) exceeded 95% memory budget. Restarting..."
