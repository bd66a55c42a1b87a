title: A Slurm daemon stopped on a path that it may not use
weight: broad
match:
  - "slurmctld: fatal: {what...}: Permission denied"
  - "slurmdbd: fatal: {what...}: Permission denied"
  - "slurmd: fatal: {what...}: Permission denied"
  - "slurmctld: fatal: {what...}: Read-only file system"
  - "slurmd: fatal: {what...}: Read-only file system"
cause: slurmctld and slurmdbd run as `SlurmUser`, and cannot use files or directories that belong to root. slurmd must run as root, which an NFS share or a read-only container still refuses.
steps:
  - by: admin
    do: Check the owner and mode of the path in the message, and of each directory above it.
    run: namei -l {path}
changes:
  - by: admin
    do: Give the state, log and pid directories to `SlurmUser`, on a writable file system. Keep `SlurmdSpoolDir` on a local disk, owned by root.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/quickstart_admin.shtml
examples: "slurmctld: fatal: failed to create /run/slurmctld: Permission denied"
