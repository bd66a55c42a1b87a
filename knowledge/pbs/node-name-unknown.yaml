title: pbs_server does not know the name that a node reports
match:
  - "is reporting on node {name}, which pbs_server doesn't know about"
  - "which pbs_server doesn't know about"
  - "in process_host_name_part, host {name} not found"
cause: Torque's node list and the node's own host name differ, or the listed name does not resolve on the server. Usually one is the short name and the other the full one, or the list says `localhost` in a container. The node stays down.
steps:
  - do: Compare the listed names with what `hostname -f` prints on the node. Each must also resolve on the server.
    run: pbsnodes -l all; getent hosts {name}
changes:
  - by: admin
    do: List the node in server_priv/nodes under the name that it reports, give that name its real address in /etc/hosts on both hosts, and restart pbs_server and pbs_mom. Give a container a fixed host name.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/process_mom_update.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/node_func.c
examples: "PBS_Server;LOG_ERROR::get_node_from_str, Node cn04 is reporting on node cn04.cluster, which pbs_server doesn't know about"
