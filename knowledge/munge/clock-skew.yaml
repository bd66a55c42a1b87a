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
cause: A credential is valid for five minutes by default. Expired means that the sender's clock is behind the receiver's, Rewound that it is ahead. A daemon that was stalled for minutes also sees expired credentials.
steps:
  - do: Compare the time on both hosts. The gap between the ENCODED and DECODED lines shows the same difference.
    run: date -u; ssh {host} date -u
  - by: admin
    do: Check that the host follows a time source.
    run: timedatectl; chronyc tracking
changes:
  - by: admin
    do: Run chrony against the same time servers on every host, and step the wrong clock once.
    apply:
      - systemctl enable --now chronyd
      - chronyc makestep
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/munge/auth_munge.c
examples:
  - "error: Munge decode failed: Rewound credential"
