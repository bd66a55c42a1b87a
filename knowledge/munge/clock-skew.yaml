title: The hosts' clocks are too far apart for MUNGE
match:
  - "Munge decode failed: Expired credential"
  - "Munge decode failed: Rewound credential"
  - Rewound credential
  - phrase: Expired credential
    with_any:
      - munge
      - munged
      - unmunge
      - slurm
      - slurmd
      - slurmctld
      - ENCODED
  - Check for out of sync clocks
symptoms:
  - slurm node drops out when its clock drifts by minutes
  - munge rejects credentials from nodes without ntp
  - slurm stopped working after the vm was resumed with the wrong time
cause: A credential is valid for five minutes by default. Expired means that the sender's clock is behind the receiver's, Rewound that it is ahead. A daemon that was stalled for minutes also sees expired credentials.
steps:
  - do: Compare the time on both hosts. The gap between the ENCODED and DECODED lines shows the same difference.
    run: date -u; ssh {host} date -u
  - by: admin
    do: Check that the host follows a time source.
    run: timedatectl; chronyc tracking
changes:
  - by: admin
    do: Run chrony (the unit is `chrony` on Debian and Ubuntu) against the same time servers on every host, and step the wrong clock once.
    apply:
      - systemctl enable --now chronyd
      - chronyc makestep
    risk: A large step forward on the controller ends running jobs early, since their time limits pass.
    undo: Requeue those jobs. To avoid it, extend their limits before the step.
    basis: upstream
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/munge/auth_munge.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/quickstart_admin.shtml
examples:
  - "error: Munge decode failed: Rewound credential"
