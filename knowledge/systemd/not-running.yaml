title: systemctl was used where systemd is not running
match:
  - phrase: System has not been booted with systemd as init system
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Failed to get D-Bus connection"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Failed to connect to bus: Host is down"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Failed to connect to bus: No such file or directory"
    with_any: [start slurm, start munge, start condor, start pbs, status slurm, status munge]
    unless: [systemctl --user]
  - phrase: "systemctl: command not found"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "systemctl: not found"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
symptoms:
  - systemctl cannot start slurm or munge inside docker or wsl
cause: Containers, image builds and WSL without systemd have no service manager as process 1, so `systemctl` cannot start anything.
steps:
  - do: Anything but `systemd` here confirms it.
    run: ps -p 1 -o comm=
changes:
  - by: admin
    when: it is a container
    do: Start the daemons from the entry point, in order and as their own users, such as `runuser -u munge munged`, then `slurmctld -D` or `slurmd -D`; for HTCondor, `condor_master -f`.
    basis: suggested
  - by: admin
    when: it is WSL 2
    do: Turn systemd on, then run `wsl --shutdown` from Windows.
    file: /etc/wsl.conf
    add: |
      [boot]
      systemd=true
    basis: suggested
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/src/shared/bus-util.c
examples: "# systemctl start munge\nSystem has not been booted with systemd as init system (PID 1). Can't operate."
