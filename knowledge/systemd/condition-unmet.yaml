title: systemd skipped the daemon because a condition in its unit is not met
weight: broad
match:
  - phrase: "Condition: start condition failed"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "Condition: start condition unmet"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
  - phrase: "ConditionPathExists={path} was not met"
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
cause: A `Condition…=` line was false when the unit started, so it stays inactive with no error. Mostly a file or device was absent, or its share or driver came up later in the boot.
steps:
  - do: See which condition failed, and whether it holds now.
    run: systemctl status {unit}; systemctl cat {unit} | grep ^Condition
changes:
  - by: admin
    do: Provide what it tests and start the unit. If it fails only at boot, wait for the share with `systemctl edit`.
    file: the unit's drop-in
    add: |
      [Unit]
      RequiresMountsFor={directory}
    basis: suggested
sources:
  - https://github.com/systemd/systemd-stable/blob/v255-stable/src/systemctl/systemctl-show.c
  - https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.unit.xml
examples: "opensm.service - Starts the OpenSM InfiniBand fabric Subnet Manager\n  Condition: start condition failed at Mon 2024-03-04 09:12:01 UTC"
