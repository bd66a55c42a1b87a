title: slurmrestd refuses to run as a privileged user
match:
  - slurmrestd should not be run as
  - slurmrestd should not be run with
  - slurmrestd must not be run as nobody
cause: Requests would inherit that account's power, so slurmrestd rejects root, `SlurmUser`, nobody and their groups.
changes:
  - by: admin
    do: Create a system account for it and run it as that.
    file: /etc/systemd/system/slurmrestd.service.d/user.conf
    add: |
      [Service]
      User=slurmrestd
      Group=slurmrestd
    apply:
      - useradd -r -U -s /sbin/nologin slurmrestd
      - systemctl daemon-reload
      - systemctl restart slurmrestd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmrestd/slurmrestd.c
examples:
  - "slurmrestd: fatal: slurmrestd should not be run as the root user."
