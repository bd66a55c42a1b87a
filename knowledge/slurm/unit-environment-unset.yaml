title: systemd notes an unset options variable for a Slurm daemon
role: harmless
match:
  - phrase: Referenced but unset environment variable evaluates to an empty string
    with_any:
      - SLURMD_OPTIONS
      - SLURMCTLD_OPTIONS
      - SLURMDBD_OPTIONS
      - SLURMRESTD_OPTIONS
      - munge.service
cause: The unit passes optional extra flags from /etc/default or /etc/sysconfig, and none are set. If the daemon failed, the reason is on another line.
steps:
  - by: admin
    do: Read the daemon's own messages.
    run: journalctl -u slurmd -u slurmctld -n 30
sources:
  - https://github.com/SchedMD/slurm/blob/master/etc/slurmd.service.in
examples:
  - "(slurmd)[912]: slurmd.service: Referenced but unset environment variable evaluates to an empty string: SLURMD_OPTIONS"
