title: slurm.conf lacks a required setting
match:
  - ClusterName needs to be specified
  - No SlurmctldHost defined
  - No PartitionName information available
  - No NodeName information available
  - "read_slurm_conf: no nodes configured"
  - "s_p_parse_file: file {path} is empty"
  - "requires ClusterName in slurm.conf"
gives_way_to:
  - slurm/no-config-source
  - slurm/config-unreadable
  - slurm/config-syntax
  - slurm/config-unknown-key
cause: slurm.conf needs `ClusterName`, `SlurmctldHost`, nodes and a partition. An empty, unread or wrong file gives the same message.
steps:
  - do: Check that the file in use has all four.
    run: grep -iE '^(ClusterName|SlurmctldHost|NodeName|PartitionName)' ${SLURM_CONF:-/etc/slurm/slurm.conf}
changes:
  - by: admin
    do: Add what is missing, or copy the controller's file. `slurmd -C` prints a node's line.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "slurmctld: error: ClusterName needs to be specified"
