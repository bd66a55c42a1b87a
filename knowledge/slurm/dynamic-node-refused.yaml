title: A dynamic node could not be added
match:
  - Unable to add node, node table is full
  - create node record past MaxNodeCount
  - create nodes past max node limit
  - Node creation only compatible with select/cons_tres
  - MaxNodeCount only compatible with cons_tres
  - failed to create dynamic node
  - Failed to parse dynamic nodeline
  - Only State=FUTURE
  - "Failed to find nodename in nodeline"
  - "Failed to find one NodeName in nodeline"
  - "-F and -Z options are mutually exclusive"
  - "Specifying a node name for dynamic future nodes is not supported"
symptoms:
  - dynamic slurmd started with -Z never shows up in sinfo
  - scontrol create node does not add the node
cause: Nodes added with `slurmd -Z` or `scontrol create` need `select/cons_tres`, room under `MaxNodeCount` (by default only the nodes in slurm.conf) and a valid node line. scontrol creates only CLOUD or FUTURE nodes.
steps:
  - do: Check both settings.
    run: scontrol show config | grep -E 'MaxNodeCount|SelectType '
changes:
  - by: admin
    do: Make room.
    file: slurm.conf
    set: MaxNodeCount={count}
    values:
      count: the most nodes, static and dynamic, that the cluster will hold
    apply: systemctl restart slurmctld
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/node_conf.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "slurmd: error: Unable to register: Unable to add node, node table is full"
