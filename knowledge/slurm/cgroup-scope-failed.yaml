title: slurmd could not set up slurmstepd.scope
match:
  - cannot initialize cgroup directory for stepds
  - cgroup directory for slurmstepd could not be set
  - systemd scope for slurmstepd could not be set
  - Could not create scope directory
  - Scope init timed out
  - Scope initialization timeout after
  - Could not move slurmstepd pid
  - slurmstepd scope could not be set
  - "unable to create system cgroup"
  - "cannot start slurmstepd infinity process"
  - "Unable to attach slurmd pid"
  - "cannot start scope, dbus reply msg is null"
gives_way_to:
  - slurm/cgroup-no-dbus
cause: The scope is left in a failed state, systemd was too slow, or, in a container, /sys/fs/cgroup is read-only or has no system.slice.
steps:
  - by: admin
    do: See the scope's state and whether the hierarchy is writable.
    run: systemctl status slurmstepd.scope; findmnt /sys/fs/cgroup
changes:
  - by: admin
    do: Clear the failed scope and start again. On slow machines raise `SystemdTimeout` in cgroup.conf, which is in milliseconds (1000 by default).
    apply:
      - systemctl reset-failed slurmstepd.scope
      - systemctl restart slurmd
    basis: upstream
  - by: admin
    when: this is a container
    do: Give it a private, writable cgroup namespace and create `/sys/fs/cgroup/system.slice` before slurmd starts.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/cgroup/v2/cgroup_v2.c
examples:
  - "slurmd: error: Could not create scope directory /sys/fs/cgroup/system.slice/slurmstepd.scope: No such file or directory"
