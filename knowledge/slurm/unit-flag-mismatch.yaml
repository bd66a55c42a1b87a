title: The systemd unit does not fit this Slurm release
match:
  - "slurmd: unrecognized option '--systemd'"
  - "slurmctld: unrecognized option '--systemd'"
  - "--systemd and -D options are mutually exclusive"
  - phrase: Missing NOTIFY_SOCKET
    with_any: [slurm]
cause: Newer units run the daemon with `--systemd` and `Type=notify`. Older daemons do not know that flag, it cannot go with `-D`, and it does not work by hand or under another `Type=`.
steps:
  - do: Compare the unit, its drop-ins and the release.
    run: systemctl cat slurmd slurmctld; slurmd -V
changes:
  - by: admin
    do: Use the units that came with the installed release, and take `-D` out of `SLURMD_OPTIONS` and `SLURMCTLD_OPTIONS`. By hand, use `-D` alone.
    apply: systemctl daemon-reload
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
  - https://github.com/SchedMD/slurm/blob/master/etc/slurmd.service.in
examples: "slurmctld: fatal: --systemd and -D options are mutually exclusive"
