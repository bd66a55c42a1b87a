title: A NUMA build of pbs_mom has no mom.layout
match:
  - "Unable to read the layout file in"
  - "setup_nodeboards, Could not read layout file"
cause: This Torque was built with NUMA support, as the EPEL packages are, and its pbs_mom will not start without mom_priv/mom.layout.
steps:
  - by: admin
    do: See the node's NUMA layout.
    run: lscpu | grep NUMA
changes:
  - by: admin
    do: Create the file. For one board use this line, and add `num_node_boards=1` to the node in server_priv/nodes.
    file: mom_priv/mom.layout
    add: nodes=0
    apply: systemctl restart pbs_mom
    basis: reported
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/README.NUMA
  - https://github.com/kftsehk/phy-clusters/issues/3
examples: 'pbs_mom: LOG_ERROR::setup_nodeboards, Could not read layout file!'
