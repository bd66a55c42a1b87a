title: A node is defined twice in slurm.conf
match:
  - Duplicated NodeHostName {node} in
  - Duplicated NodeName {node} in
cause: Two NodeName lines or overlapping ranges cover the same node, or two nodes share one `NodeHostname`. A node is defined once, however many partitions hold it.
steps:
  - do: List the definitions, in included files too.
    run: grep -rn -i '^NodeName' /etc/slurm/*.conf
changes:
  - by: admin
    do: Keep one NodeName line for {node}, and list it in the `Nodes=` of each partition.
    apply: systemctl restart slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/node_conf.c
  - https://github.com/stackhpc/ansible-role-openhpc/issues/95
examples:
  - "slurmctld: fatal: Duplicated NodeHostName cn04 in config file"
