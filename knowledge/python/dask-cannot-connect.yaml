title: Dask workers cannot reach their scheduler
match:
  - "Timed out trying to connect to tcp://{address}"
  - "Timed out trying to connect to tls://{address}"
gives_way_to: python/dask-worker-memory
unless: [rabbitmq, amqp, redis, zeromq]
cause: The scheduler gave out an address that compute nodes cannot reach, or the process at that address has ended or is overloaded.
steps:
  - do: Check that it still runs, then find an interface that both kinds of node have.
    run: ip -br addr
changes:
  - by: user
    do: Name that interface, as in `SLURMCluster(interface="ib0")`, or run the scheduler inside a job.
    basis: suggested
sources: https://github.com/dask/distributed/blob/main/distributed/comm/core.py
examples: "OSError: Timed out trying to connect to tcp://192.0.2.10:8786 after 30 s"
