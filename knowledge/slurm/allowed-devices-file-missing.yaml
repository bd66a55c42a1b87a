title: An old Slurm cannot find its list of allowed devices
match: this is needed for proper functionality when Constraining Devices
cause: With `ConstrainDevices=yes`, releases such as 17.11 need the file that `AllowedDevicesFile` names, and fail every launch without it.
steps:
  - by: admin
    do: Check that the path in the message exists on the node.
    run: grep -i devices /etc/slurm/cgroup.conf
changes:
  - by: admin
    do: Create the file on each node. List the devices that every job may use, one a line, such as /dev/null, /dev/zero, /dev/urandom and /dev/pts/*.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/slurm-17-11-13-2/src/plugins/task/cgroup/task_cgroup_devices.c
examples: "fatal: task/cgroup: /etc/slurm/cgroup_allowed_devices_file.conf doesn't exist, this is needed for proper functionality when Constraining Devices."
