title: The startd evicted a job after hearing nothing from the schedd
match:
  - "claim lease expired (condor_schedd gone?)"
cause: No keep-alive passed between node and access point for a whole lease. The schedd was down or overloaded, or the network between them failed.
steps:
  - by: admin
    do: Look for a restart or a gap at that time in the access point's MasterLog and SchedLog, then test the path from the node.
    run: condor_ping -name {schedd} -type SCHEDD READ
changes:
  - by: admin
    do: On the access point, lengthen the lease so that jobs outlast its restarts.
    file: condor_config.local
    set: JOB_DEFAULT_LEASE_DURATION = 7200
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/claim.cpp
examples:
  - "slot1_1: State change: claim lease expired (condor_schedd gone?), evicting claim"
