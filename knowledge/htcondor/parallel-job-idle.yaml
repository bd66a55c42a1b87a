title: Parallel universe jobs need a dedicated scheduler and a machine count
match:
  - "No machine_count specified"
symptoms:
  - my HTCondor parallel universe MPI job stays idle although machines are free
  - condor never schedules multi machine jobs, vanilla ones run
  - dedicated scheduler does not claim any slots for my mpi job
  - condor job with machine_count above one waits forever
cause: A parallel job needs `machine_count`, and runs only on slots that name its schedd as their `DedicatedScheduler`, once all of them can be claimed together.
steps:
  - do: See which slots name a dedicated scheduler. None means that the pool is not set up for it.
    run: condor_status -af Name DedicatedScheduler
changes:
  - by: user
    do: Set `machine_count`, or for MPI within one node use the vanilla universe with `request_cpus`.
    basis: suggested
  - by: admin
    do: Name the schedd on the execute nodes.
    file: condor_config.local
    add: |
      DedicatedScheduler = "DedicatedScheduler@{schedd}"
      STARTD_ATTRS = $(STARTD_ATTRS), DedicatedScheduler
    values: {schedd: the access point's full name}
    apply: condor_reconfig
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/ap-policy-configuration.rst
examples:
  - "ERROR: No machine_count specified!"
