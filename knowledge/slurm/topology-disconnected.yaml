title: No switch in topology.conf reaches all nodes
weight: warning
match:
  - no switch can reach all nodes through its descendants
cause: The switches form separate trees, and a job cannot span them. That is right for separate fabrics.
changes:
  - by: admin
    when: jobs should span them
    do: Add a top-level `SwitchName` line whose `Switches=` lists the others.
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/topology/tree/switch_record.c
examples:
  - "slurmctld: warning: TOPOLOGY: no switch can reach all nodes through its descendants."
