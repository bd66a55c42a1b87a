title: A node's weight or features were changed outside slurm.conf
weight: warning
match:
  - "Node {node} Weight({weight}) differ from slurm.conf"
  - "Node {node} Features({features...}) differ from slurm.conf"
cause: The saved state holds a value set with `scontrol update`, or the one from before slurm.conf was edited. Which wins depends on how slurmctld was started.
steps:
  - do: See the values in force.
    run: scontrol show node {node}
changes:
  - by: admin
    do: Put the wanted value on the node's line in slurm.conf, and set the same with `scontrol update NodeName={node}`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples: "error: Node cn04 Weight(10) differ from slurm.conf"
