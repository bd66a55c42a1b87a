title: PBS marks the node down
match:
  - "node down: communication closed"
  - "Node is in an ineligible state"
  - "state = state-unknown,down"
  - "Mom is down, cannot run job"
  - phrase: "state = down"
    with_any: [pbsnodes, ntype]
  - "Could not contact any of the servers to send an update"
  - phrase: "Failed when trying to open tcp connection"
    with_any: [pbs_mom, PBS_Server, tcp_connect_sockaddr]
  - "A node is down. Check the MOM and host"
  - phrase: "state = offline"
    with_any: ["pbsnodes", "ntype"]
  - phrase: "state = state-unknown"
    with_any: ["pbsnodes", "ntype"]
weight: broad
symptoms:
  - pbsnodes shows the nodes as down
  - Torque marks nodes down although pbs_mom is running
  - PBS compute nodes are state-unknown after installation
  - PBS node stays offline or down after a reboot
  - pbs server cannot see a mom that I can ping
cause: The server hears nothing from the node's pbs_mom. It is stopped, names another server, is blocked by a firewall, or resolves to another address than the server expects. An `offline` node was closed on purpose or by a health check.
steps:
  - do: List such nodes and their notes. A job only needs action if it asks for one of them.
    run: pbsnodes -l
  - by: admin
    do: On the node, check that pbs_mom runs, and read today's mom_logs.
    run: pgrep -a pbs_mom
changes:
  - by: admin
    do: Name the server in mom_priv/config (`$pbsserver` on Torque, `$clienthost` on OpenPBS), make both hosts resolve each other to cluster addresses, allow ports 15001-15004 and 17001 between them, and start pbs_mom.
    basis: suggested
  - by: admin
    when: "it is `offline` and the reason in its note is mended"
    do: "Return it to service with `pbsnodes -c` (Torque) or `pbsnodes -r` (OpenPBS) and its name."
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/server/node_manager.c
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man8/pbs_mom.8.in
examples: "cn04\n     state = down\n     np = 16\n     ntype = cluster"
