title: A Slurm daemon did not start
role: fallback
match:
  - Job for slurmd.service failed
  - Job for slurmctld.service failed
  - Job for slurmdbd.service failed
  - Failed to start Slurm node daemon
  - Failed to start Slurm controller daemon
  - Failed to start Slurm DBD accounting daemon
  - slurmd initialization failed
  - "slurmd.service: Failed with result"
  - "slurmctld.service: Failed with result"
  - "slurmdbd.service: Failed with result"
  - "slurmd.service: Main process exited"
  - "slurmctld.service: Main process exited"
  - "slurmdbd.service: Main process exited"
symptoms:
  - slurmd will not start on the compute node
  - slurmctld fails to start or exits right after starting
  - slurmd service fails on a freshly installed node
  - slurmdbd will not stay up after systemctl start
  - slurm daemons no longer start since the OS update
cause: This line only says that the daemon exited. The reason is the first `error:` or `fatal:` line in its own log, commonly a configuration mistake, a directory's owner, MUNGE or cgroups.
steps:
  - by: admin
    do: Run the failing daemon in the foreground (slurmctld and slurmdbd take the same flags) and paste its first error.
    run: slurmd -D -vv
changes:
  - by: admin
    when: it is slurmd
    do: Check that `hostname -s` matches a `NodeName`, that slurm.conf equals the controller's, that munged runs, that `SlurmdSpoolDir` exists, and that this build supports the node's cgroup version.
    basis: suggested
  - by: admin
    when: it is slurmctld
    do: Check that `SlurmUser` can write `StateSaveLocation` and the log and pid directories, and that `SlurmctldHost` is this host. After an upgrade, remove options that the release has dropped.
    basis: suggested
  - by: admin
    when: it is slurmdbd
    do: Give slurmdbd.conf mode 600 and `SlurmUser` as its owner, and check that the database accepts `StorageUser`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/stackhpc/ansible-slurm-appliance/issues/443
examples:
  - Job for slurmctld.service failed because the control process exited with error code.
