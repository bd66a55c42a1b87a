title: PSM2 could not open the Omni-Path adapter
weight: broad
match:
  - can't open hfi unit
  - PSM2 can't open unit
  - Failure in initializing endpoint
  - assign_context command failed
  - "psm2_ep_open retry returns"
  - "CTXT_INFO command failed"
  - "BASE_INFO command failed"
  - "MV2_WARNING: Failed to open an end-point"
cause: The rank got no hardware context on the hfi1 device. Its contexts are used up, its link is down, or the locked-memory limit is too low.
steps:
  - do: On the node, look for PortState Active, free contexts and an unlimited limit.
    run: opainfo; cat /sys/class/infiniband/hfi1_0/nfreectxts; ulimit -l
changes:
  - by: user
    when: no contexts are free
    do: Run fewer ranks a node, or set `PSM2_RANKS_PER_CONTEXT=2`.
    basis: suggested
  - by: admin
    when: the port is not active
    do: Check the cable and the fabric manager, and read `dmesg` for hfi1 errors.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_context.c
  - https://github.com/open-mpi/ompi/issues/10601
  - https://github.com/ofiwg/libfabric/blob/main/prov/psm2/src/psmx2_trx_ctxt.c
examples: "cn04.4410 PSM2 can't open hfi unit: 0 (err=23)"
