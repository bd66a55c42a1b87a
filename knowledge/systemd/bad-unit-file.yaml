title: The daemon's unit file is invalid
match:
  - phrase: has a bad unit file setting
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Service has more than one ExecStart= setting
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Service has no ExecStart=
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Neither a valid executable name nor an absolute path
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: is not loaded properly
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
cause: systemd rejects the unit. Typically a drop-in adds an `ExecStart=` without clearing the first, or a `.service.in` template was copied with its `@sbindir@` unfilled.
steps:
  - do: Have systemd name the bad line.
    run: systemd-analyze verify {unit}.service
changes:
  - by: admin
    do: Correct that line, with an absolute path. In a drop-in, put an empty `ExecStart=` line before the new one.
    apply: systemctl daemon-reload
    basis: upstream
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/service.c
  - https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.service.xml
examples: "slurmd.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing."
