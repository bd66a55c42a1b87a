title: slurmd cannot reach systemd to create its cgroup scope
match:
  - cannot connect to dbus system daemon
  - cgroup_dbus_attach_to_scope
symptoms:
  - slurmd will not start inside a docker container with cgroup v2
  - containerised slurmd exits because there is no systemd or dbus
cause: With cgroup v2, slurmd asks systemd over dbus for a scope to hold job steps. Containers and some WSL set-ups have neither.
steps:
  - do: See whether systemd and its bus are there.
    run: ps -p 1 -o comm=; ls -l /run/dbus/system_bus_socket
changes:
  - by: admin
    when: this is an ordinary host
    do: Install and start dbus, then slurmd.
    apply: systemctl start dbus slurmd
    basis: suggested
  - by: admin
    when: this is a container
    do: Let slurmd create the directories itself. It needs a writable /sys/fs/cgroup, and upstream supports this only for testing.
    file: cgroup.conf
    set: IgnoreSystemd=yes
    basis: upstream
  - by: admin
    when: it is a test cluster on a recent release
    do: Set `CgroupPlugin=disabled` in cgroup.conf with `ProctrackType=proctrack/linuxproc` and no other cgroup plugin. Jobs are then not confined.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/cgroup_v2.shtml
  - https://github.com/stackhpc/slurm-k8s-cluster/issues/38
examples:
  - "slurmd: error: cgroup_dbus_attach_to_scope: cannot connect to dbus system daemon: Failed to connect to socket /run/dbus/system_bus_socket: No such file or directory"
