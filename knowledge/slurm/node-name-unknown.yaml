title: A node name is not defined in slurm.conf
match:
  - Invalid node names in partition
  - lookup failure for node {node}
  - "find_node_record: lookup failure for"
  - "node_name2bitmap: invalid node specified"
  - "hostlist2bitmap: invalid node specified"
  - "slurm_update error: Invalid node name specified"
  - "Unable to register: Invalid node name specified"
  - Registration message from unknown node
  - "_slurm_rpc_node_registration node={node}: Invalid node name specified"
  - "update_node: node {node} does not exist"
  - "DownNode {node} does not exist"
  - "drain_nodes: node {node} does not exist"
cause: A partition, command or registering slurmd uses a name that no NodeName line on the controller defines. Check the spelling, zero padding and domain, and whether slurmctld was restarted after the node was added.
steps:
  - do: Compare the defined names with those in use.
    run: grep -iE '^(NodeName|PartitionName)' /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Define the node or remove it from the partition's `Nodes=`, distribute the file and restart the daemons.
    file: slurm.conf
    where: the partition's existing PartitionName line
    set: Nodes={defined_nodes}
    apply: systemctl restart slurmctld slurmd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/node_conf.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/read_config.c
examples:
  - "slurmctld: fatal: Invalid node names in partition gpu"
