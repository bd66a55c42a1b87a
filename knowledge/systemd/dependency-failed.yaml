title: A unit that the daemon requires did not start
weight: ending
match:
  - phrase: A dependency job for {unit} failed
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - Dependency failed for Slurm
  - Dependency failed for MUNGE
  - phrase: "service/start failed with result 'dependency'"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
symptoms:
  - service does not come up at boot but starts fine by hand
  - daemons fail at boot because the shared filesystem mounts late
cause: The daemon was never run, because something that its unit requires failed first, usually a mount, munge or the database.
steps:
  - do: Find the failed unit, and read its status.
    run: systemctl --failed; systemctl list-dependencies {unit}
changes:
  - by: admin
    do: Mend and start that unit, then start this one; systemd does not retry it. Give network mounts `_netdev` in /etc/fstab.
    basis: suggested
  - by: admin
    when: it starts by hand but not at boot
    do: Order it after what it needs, in a drop-in with `Wants=network-online.target`, `After=network-online.target` and `RequiresMountsFor=` its directories. Check `systemctl is-enabled` too.
    basis: suggested
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/shared/bus-wait-for-jobs.c
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/job.c
examples: "A dependency job for slurmd.service failed. See 'journalctl -xe' for details."
