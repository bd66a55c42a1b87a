title: The PBS server has no such node, or none at all
match:
  - "Server has no node list"
  - "pbsnodes: Unknown node"
  - "no valid IP addresses found for '{node}' - check name service"
  - "svr=default: Unknown node"
  - phrase: "host {node} not found"
    with_any: [process_host_name_part]
cause: Nodes must be created on the server under a name that it can resolve; a running pbs_mom does not add itself.
steps:
  - by: admin
    do: On the server, check that the name resolves.
    run: getent hosts {node}
changes:
  - by: admin
    do: Create the node. On Torque, add `np=` with its core count.
    apply: qmgr -c "create node {node}"
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man8/qmgr.8B
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/node_func.c
examples: 'pbsnodes: Server has no node list MSG=node list is empty - check ''server_priv/nodes'' file'
