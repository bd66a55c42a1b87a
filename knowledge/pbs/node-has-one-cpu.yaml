title: Torque counts one processor on each node
symptoms:
  - pbsnodes shows np = 1 on a multicore node
  - Torque runs only one job per node
  - Torque node turns job-exclusive with a single serial job
  - Torque refuses ppn above 1 although nodes have many cores
  - PBS sees only a single processor on each Torque node
cause: Torque takes the count from `np` in server_priv/nodes, which is 1 when left out.
changes:
  - by: admin
    do: Set the count, or let the server learn it with `auto_node_np`.
    apply: qmgr -c "set node {node} np = {cores}"
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/doc/man7/pbs_server_attributes.7.in
