title: systemd notes a PID file path under /var/run
role: harmless
match:
  - phrase: references a path below legacy directory /var/run
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
cause: /var/run is a link to /run, and systemd rewrites the path by itself. If the daemon failed, the reason is on another line.
changes:
  - by: admin
    do: To silence it, write /run in the unit's `PIDFile=`.
    basis: upstream
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/load-fragment.c
examples: "/usr/lib/systemd/system/slurmd.service:12: PIDFile= references a path below legacy directory /var/run/, updating /var/run/slurmd.pid"
