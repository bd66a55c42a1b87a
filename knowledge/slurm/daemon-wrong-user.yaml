title: A Slurm daemon was started as the wrong user
match:
  - You are running slurmd as something other than user
  - Running user ID does not match the SlurmUser
  - Can not set uid to SlurmUser
  - plugin will not work unless SlurmdUser is root
  - Failed to set supplementary groups, initgroups
  - Failed to drop supplementary groups, setgroups
  - "fatal: Failed to set GID to"
cause: slurmd must run as root to start other users' jobs. slurmctld and slurmdbd must run as `SlurmUser`, or start as root.
steps:
  - do: Compare the unit's user with the configuration.
    run: systemctl show -p User slurmctld slurmd; grep -iE '^Slurmd?User' /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Start the daemons with systemctl, leave `SlurmdUser` at root, and make `User=` in slurmctld.service match `SlurmUser`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples:
  - "slurmd: fatal: You are running slurmd as something other than user root(0)."
