title: A match was made but the schedd did not claim the slot in time
weight: warning
match:
  - "State change: match timed out"
  - "Timed out requesting claim"
  - "can't find resource with ClaimId"
symptoms:
  - condor slots go to Matched and back to Unclaimed without running the job
cause: After a match the access point must connect to the node. A firewall, a wrong advertised address or an overloaded schedd stopped it, or the claim had ended already. A few such lines after a restart are normal.
steps:
  - do: From the access point, test the node. A timeout is the network; a denial is its `ALLOW_` lists.
    run: condor_ping -verbose -name {host} -type STARTD READ
changes:
  - by: admin
    do: Open TCP 9618 on the nodes to the access point, and correct their `NETWORK_INTERFACE`. Nodes behind NAT need `CCB_ADDRESS`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/claim.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/schedd.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/command.cpp
examples: "slot1: State change: match timed out"
