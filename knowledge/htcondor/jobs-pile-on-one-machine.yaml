title: Jobs fill one machine while the others are empty
symptoms:
  - condor packs all my jobs onto one machine and leaves others idle
  - HTCondor does not spread jobs evenly across the workers
  - one condor node is full before the next gets any job
cause: Once matched with a partitionable slot, the schedd starts as many jobs there as fit. That is harmless if the jobs request what they use.
changes:
  - by: user
    do: If the machine is overloaded, raise `request_cpus` and `request_memory` to the real use.
    basis: suggested
  - by: admin
    do: Fill breadth-first, at the price of slower starts.
    file: condor_config.local
    where: on the access point and the central manager
    set: |
      CLAIM_PARTITIONABLE_LEFTOVERS = false
      NEGOTIATOR_DEPTH_FIRST = false
    apply: condor_reconfig
    basis: upstream
sources: https://github.com/htcondor/htcondor/blob/main/docs/faq/admins/breadth-first.rst
