title: Torque's nodes file has a syntax error
match:
  - "in error on line {line} of file nodes"
cause: pbs_server could not parse that line of server_priv/nodes and exits. Spaces around `=`, or a missing or duplicate node name, are the usual slips.
steps:
  - by: admin
    do: Show the file with hidden characters.
    run: cat -A /var/spool/torque/server_priv/nodes
changes:
  - by: admin
    do: Write one node a line in server_priv/nodes, as in `cn04 np=16 gpus=2 bigmem`, and start the server.
    apply: systemctl start pbs_server
    basis: reported
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/node_func.c
  - https://github.com/adaptivecomputing/torque/issues/337
examples: PBS_Server.311;Req;setup_nodes;token "gpus" in error on line 4 of file nodes
