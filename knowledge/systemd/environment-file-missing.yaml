title: The unit's environment file is missing
match:
  - phrase: Failed to load environment files
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
cause: "`EnvironmentFile=` names a file that does not exist, often /etc/sysconfig on Debian or /etc/default on Red Hat. systemctl reports it as \"unavailable resources\"."
steps:
  - do: See the path.
    run: systemctl cat {unit} | grep EnvironmentFile
changes:
  - by: admin
    do: Create the file, even empty, or make it optional with a dash, as in `EnvironmentFile=-/etc/default/slurmd`.
    apply: systemctl daemon-reload
    basis: upstream
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/execute.c
  - https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.exec.xml
examples: "slurmd.service: Failed to load environment files: No such file or directory"
