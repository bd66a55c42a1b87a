title: systemd cannot use the daemon's PID file
weight: broad
match:
  - phrase: Can't open PID file {path}
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "PID file {path} not readable (yet?)"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Daemon never wrote its PID file
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "does not belong to service, and PID file is not owned by root"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: does not exist or is a zombie
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
unless: ["active (running)", Started MUNGE]
gives_way_to: [slurm/unit-pid-file-mismatch]
cause: For a `Type=forking` unit, `PIDFile=` must name the file that the daemon really writes. The paths differ, its directory under /run vanished at boot, a copy started by hand owns it, or the daemon exited at once. The line is harmless if "Started" follows.
steps:
  - by: admin
    do: Compare the unit's path with the file and the running processes.
    run: systemctl show -p PIDFile {unit}; ls -l {path}
changes:
  - by: admin
    do: Make the two paths agree, and have systemd create the directory with `RuntimeDirectory=`. Stop any copy that was started by hand.
    apply: systemctl daemon-reload
    basis: suggested
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/service.c
examples: "munge.service: Can't open PID file /run/munge/munged.pid (yet?) after start: No such file or directory"
