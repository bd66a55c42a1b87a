title: Slurm refused to change the node's state
match:
  - Invalid node state specified
  - phrase: Invalid node state transition
    with_any: [slurm, scontrol, update_node, requested for node]
cause: "`RESUME` works only on a node that is down, drained or rebooting, and not while its registration is invalid. It also fails on a node that is already in service."
steps:
  - do: "`IDLE` needs nothing; `INVALID_REG` comes with a reason; `NOT_RESPONDING` means that slurmd is unreachable."
    run: scontrol show node {node}
changes:
  - by: admin
    when: the state includes INVALID_REG
    do: Make slurm.conf match `slurmd -C`, restart slurmd so that the node registers again, and then resume it.
    apply: scontrol update NodeName={node} State=RESUME
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "slurm_update error: Invalid node state specified"
