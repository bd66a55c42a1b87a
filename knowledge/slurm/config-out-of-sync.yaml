title: A node's slurm.conf differs from the controller's
weight: warning
match:
  - Node {node} appears to have a different slurm.conf than the slurmctld
  - appears to have a different slurm.conf
  - set DebugFlags=NO_CONF_HASH in your slurm.conf
symptoms:
  - multi node jobs fail since slurm.conf was changed on the controller only
  - some nodes still behave according to the old slurm.conf
  - slurm nodes flap after adding or removing hosts in the config
cause: The node's daemon has loaded another version of the file, or was not told to reread it. Differing node lists can misroute messages and break jobs.
steps:
  - do: Compare on the node and the controller. If they agree, one daemon has not reread it.
    run: sha256sum /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Copy the same slurm.conf and its included files to every host and reload, or move to configless mode. `NO_CONF_HASH` only hides the warning.
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/proc_req.c
examples:
  - "error: Node cn04 appears to have a different slurm.conf than the slurmctld."
