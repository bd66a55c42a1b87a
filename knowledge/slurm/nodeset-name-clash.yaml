title: A NodeSet has the name of a dynamic node
match: names overlap with dynamic nodes. Please rename the NodeSet
cause: slurmctld restored a dynamic node from its saved state, and slurm.conf now has a `NodeSet` of the same name.
steps:
  - by: admin
    do: Compare the sets with the name in the line before.
    run: grep -i ^NodeSet /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Rename the NodeSet, also in the partitions that use it, and start slurmctld.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples: "fatal: This error might happen when names overlap with dynamic nodes. Please rename the NodeSet in slurm.conf."
