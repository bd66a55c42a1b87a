title: The cluster already has as many nodes powered up as it allows
match: Cannot power up more nodes due to MaxPoweredUpNodes
cause: "`max_powered_nodes` caps the nodes that are up at once. At the cap, requests to power up fail and jobs that need more nodes wait."
steps:
  - do: See the cap.
    run: scontrol show config | grep SlurmctldParameters
changes:
  - by: admin
    do: Power idle nodes down, or raise `max_powered_nodes` in `SlurmctldParameters`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples: "error: update_node: Cannot power up more nodes due to MaxPoweredUpNodes=40"
