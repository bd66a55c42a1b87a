title: A PBS daemon cannot reach another host
weight: broad
match:
  - phrase: "No route to host (113) in"
    with_any: [pbs_mom, pbs_server, pbs_sched, LOG_ERROR]
  - phrase: "Connection refused (111) in"
    with_any: [pbs_mom, pbs_server, pbs_sched, LOG_ERROR]
  - phrase: "Connection timed out (110) in"
    with_any: [pbs_mom, pbs_server, pbs_sched, LOG_ERROR]
cause: A refusal means that the other daemon is stopped. No route, or a timeout, means that its host is down, its name resolves to the wrong address, or a firewall is in the way.
steps:
  - by: admin
    do: List the nodes that are down, and try the server's port from one of them.
    run: pbsnodes -l; nc -vz {server} 15001
changes:
  - by: admin
    do: Start the daemon, correct /etc/hosts, or allow TCP 15001 to 15004 (and 17001 for OpenPBS) within the cluster network.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/lib/Liblog/pbs_log.c
examples: "pbs_mom: LOG_ERROR::No route to host (113) in tcp_connect_sockaddr"
