title: The saved state has a node that slurm.conf no longer lists
role: harmless
match:
  - Node {node} has vanished from configuration
cause: slurmctld drops the saved record of a removed or renamed node, and says so once.
steps:
  - do: If you did not mean to remove it, check its NodeName line and included files.
    run: grep -ri ^NodeName /etc/slurm/*.conf
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "error: Node cn04 has vanished from configuration"
