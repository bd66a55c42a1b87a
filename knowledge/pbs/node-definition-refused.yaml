title: qmgr cannot create the node
match:
  - phrase: Node name already exists
    with_any: [qmgr]
  - Nodes may not be dynamically created or deleted if there is a mom_hierarchy file
  - With dont_write_nodes_file set you can't edit nodes via qmgr
cause: The node is defined already, or this Torque server takes its nodes only from server_priv/nodes.
steps:
  - by: admin
    do: See whether the server knows it.
    run: pbsnodes {node}
changes:
  - by: admin
    do: Change an existing node with `set node`. If the message names `mom_hierarchy` or `dont_write_nodes_file`, edit server_priv/nodes and restart pbs_server.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: "qmgr obj=cn04 svr=default: Node name already exists"
