title: systemd gave up waiting for the daemon to start
weight: ending
match:
  - phrase: start operation timed out. Terminating
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: service failed because a timeout was exceeded
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Active: failed (Result: timeout)"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: service did not take the steps required by its unit configuration
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: Failed with result 'protocol'
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
gives_way_to: [systemd/pid-file, slurm/unit-pid-file-mismatch, slurm/controller-unreachable]
symptoms:
  - systemctl start hangs for 90 seconds and then kills the daemon
  - daemon runs fine in the foreground but the service stays activating
  - systemctl start of the scheduler daemon hangs ninety seconds and fails
  - pbs or condor service stays in activating until systemd kills it
cause: The daemon did not report ready within `TimeoutStartSec` (90 seconds by default). Either the unit does not fit it (a wrong `PIDFile=`, `Type=forking` with a foreground flag, `Type=notify` for a daemon that never notifies), or it waits for DNS, a database or its controller.
steps:
  - by: admin
    do: If the daemon's log shows a normal start and then a terminate signal, the unit is at fault; otherwise its last line shows what it waits for.
    run: systemctl cat {unit} | grep -E '^(Type|PIDFile|ExecStart)'; journalctl -b -u {unit} -n 40
changes:
  - by: admin
    do: Use the unit shipped with this version, and make `PIDFile=` equal the daemon's own setting (`SlurmctldPidFile`, `SlurmdPidFile`).
    apply: systemctl daemon-reload
    basis: suggested
  - by: admin
    when: the start is slow for good reason, such as a database conversion
    file: the unit's drop-in
    add: |
      [Service]
      TimeoutStartSec=infinity
    apply: systemctl daemon-reload
    basis: upstream
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/core/service.c
  - https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.service.xml
examples: "Job for slurmd.service failed because a timeout was exceeded."
