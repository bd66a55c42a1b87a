title: Slurm will not delete the node
match:
  - Can't delete non-dynamic node
  - can't be delete because it's still in use
  - can't be delete because it's in a reservation
cause: "`scontrol delete` removes only dynamic nodes that have no jobs and are in no reservation."
steps:
  - do: See what holds it.
    run: squeue -w {node}; scontrol show reservation
changes:
  - by: admin
    do: Drain it, wait for its jobs and take it out of reservations. A node defined in slurm.conf is removed by editing that file and restarting the daemons.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "error: Can't delete non-dynamic node 'cn04'."
