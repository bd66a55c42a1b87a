title: This configuration change needs a restart, not a reconfigure
match:
  - node count has changed before reconfiguration
  - node names changed before reconfiguration
  - You have to restart slurmctld
  - change requires restart of the slurmctld daemon
  - change requires restart of all Slurm daemons
  - that were made require restart of the slurmctld daemon
  - Restart the slurmctld daemon to change GresPlugins
  - hostnames inconsistency detected
  - Configured cpu count change on
  - "The node configuration changes that were made require restart"
  - "BurstBufferType change requires restart of slurmctld"
symptoms:
  - nodes added to slurm.conf do not appear in sinfo
  - slurm still uses the old node definition after reconfigure
  - added new nodes to slurm.conf and jobs on them fail until a restart
  - slurmctld died when I ran scontrol reconfigure after adding nodes
  - slurm does not pick up changed cpu counts in slurm.conf
cause: Before 23.11, `scontrol reconfigure` cannot add, remove or resize nodes, or change plugins.
changes:
  - by: admin
    do: Stop slurmctld, distribute slurm.conf, restart slurmd on every node and start slurmctld. Running jobs survive added nodes; read the manual before changing a plugin, since a new `SelectType` can discard them.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/slurmctld/read_config.c
  - https://github.com/SchedMD/slurm/blob/slurm-24-05-1-1/src/common/slurm_errno.c
examples:
  - "fatal: _compare_hostnames: node count has changed before reconfiguration from 16 to 20. You have to restart slurmctld."
