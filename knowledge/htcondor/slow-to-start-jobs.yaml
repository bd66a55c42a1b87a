title: Jobs start only after a delay, even on an idle pool
symptoms:
  - condor jobs wait a minute before starting on an empty pool
  - HTCondor adds a long delay between short jobs
  - thousands of tiny condor jobs have terrible throughput
  - each DAGMan node takes ages to start after its parent finishes
  - condor takes a minute to match even a trivial test job
cause: New matches are made in negotiation cycles, up to a minute apart by default, and DAGMan adds its own polling. For jobs of a few seconds this outweighs the work.
changes:
  - by: user
    do: Group the work into jobs of ten minutes or more.
    basis: suggested
  - by: admin
    do: On a small pool, negotiate more often.
    file: condor_config.local
    where: on the central manager
    set: |
      NEGOTIATOR_INTERVAL = 10
      NEGOTIATOR_CYCLE_DELAY = 5
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/negotiator.rst
