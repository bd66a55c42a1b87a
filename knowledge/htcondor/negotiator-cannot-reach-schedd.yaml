title: The negotiator cannot talk to a schedd, so its jobs stay idle
weight: broad
match:
  - "Ignoring submitter for this cycle"
  - "Failed to send NEGOTIATE command to"
cause: The central manager must connect back to each access point. A firewall, a wrong advertised address, the schedd's `ALLOW_NEGOTIATOR` or an overloaded schedd stopped it.
steps:
  - by: admin
    do: From the central manager, test that level of access. A timeout is the network; a denial is security.
    run: condor_ping -verbose -name {schedd} -type SCHEDD NEGOTIATOR
changes:
  - by: admin
    do: Open TCP 9618 on the access point to the central manager, or add the negotiator's identity to the access point's `ALLOW_NEGOTIATOR`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_negotiator.V6/matchmaker.cpp
examples:
  - "  Error: Ignoring submitter for this cycle"
