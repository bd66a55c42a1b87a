title: An HTCondor daemon cannot be reached at its advertised address
weight: broad
match:
  - "CEDAR:6001:Failed to connect to"
  - phrase: "attempt to connect to {address} failed"
    with_any: [connect errno, "timed out after", Will keep trying]
  - "SECMAN:2003:TCP connection to"
  - "SECMAN:2004:Failed to create security session to"
  - "SECMAN:2003:deadline for"
gives_way_to: htcondor/collector-unreachable
cause: Errno 111 means that the daemon is down or its address is stale. Errno 113 or a timeout means a firewall, or that the daemon advertises an address, such as a Docker bridge or a private network, that this host cannot reach.
steps:
  - do: Check that the address in the message is the one you expect, then try its port.
    run: nc -vz {ip} 9618
  - by: admin
    do: On the target, check that the daemons run.
    run: systemctl status condor
changes:
  - by: admin
    do: Start the daemon, or open TCP 9618 between the pool's machines in both directions.
    basis: suggested
  - by: admin
    do: Choose the address that the target advertises. Nodes behind NAT need `CCB_ADDRESS` instead.
    when: it advertises the wrong one
    file: condor_config.local
    set: NETWORK_INTERFACE = {interface}
    values: {interface: its address on the cluster network}
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs start again by themselves. To spare them, use `condor_restart -peaceful` instead.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/sock.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_secman.cpp
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
examples:
  - "attempt to connect to <10.0.0.4:9618> failed: No route to host (connect errno = 113)."
