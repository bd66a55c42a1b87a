title: slurmd cannot find its own host in slurm.conf
match:
  - Unable to determine this slurmd's NodeName
  - phrase: Unable to find node record for
    with_any:
      - slurmd
  - "fatal: Node name lookup failure"
symptoms:
  - slurmd will not start after the hostname was changed
  - slurmd does not recognise its host, fqdn versus short name
cause: slurmd looks for a NodeName or NodeHostname equal to the short host name and finds none. The host is unlisted, has another name at boot, or is a login or head node that needs no slurmd.
steps:
  - do: Compare the two.
    run: hostname -s; grep -i ^NodeName /etc/slurm/slurm.conf
changes:
  - by: admin
    when: it should run jobs
    do: Add the node to slurm.conf with the line from `slurmd -C`, or set `NodeHostname` on its existing line, and restart slurmctld and slurmd. `slurmd -N NAME` also chooses the name.
    basis: suggested
  - by: admin
    when: it is a login node
    do: Disable slurmd there, or list the host as a node in no partition if it uses slurmd for configless.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
  - https://github.com/stackhpc/ansible-role-openhpc/issues/13
examples:
  - "slurmd: fatal: Unable to determine this slurmd's NodeName"
