title: topology.conf does not fit the nodes
weight: broad
match:
  - switches lack access to
  - Invalid hostnames in switch configuration
  - phrase: has invalid child
    with_any:
      - Switch configuration
  - Switch configuration is not a tree
  - has both child switches and nodes
  - No switches configured
  - Multiple leaf switches contain nodes
  - Invalid node name ({node}) in switch config
cause: With `topology/tree`, every node of slurm.conf must hang off a leaf switch in topology.conf, and each named node and switch must exist.
steps:
  - do: Compare the tree with the node list.
    run: scontrol show topology; sinfo -h -o %N
changes:
  - by: admin
    do: Update topology.conf whenever nodes change. A `SwitchName` line takes either `Nodes=` or `Switches=`, not both.
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/topology/tree/switch_record.c
examples:
  - "slurmctld: error: WARNING: switches lack access to 2 nodes: cn[17-18]"
