title: systemd still uses the old copy of an edited unit
weight: warning
match:
  - phrase: changed on disk. Run 'systemctl daemon-reload'
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
symptoms:
  - edits to the slurmd unit file have no effect after a restart
cause: The unit or a drop-in was edited or upgraded after systemd read it, so the change is not in force.
changes:
  - by: admin
    do: Reload the units, then restart the daemon.
    apply: systemctl daemon-reload
    basis: upstream
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/src/systemctl/systemctl-util.c
examples: "Warning: The unit file, source configuration file or drop-ins of slurmd.service changed on disk. Run 'systemctl daemon-reload' to reload units."
