title: A Slurm daemon ran out of file descriptors
match:
  - phrase: Too many open files
    with_any:
      - "slurmctld:"
      - "slurmdbd:"
      - slurm_accept_msg_conn
      - slurm stream socket
cause: Each connection takes a descriptor. The daemon was started with a low limit, or connections pile up because it is stalled.
steps:
  - by: admin
    do: Compare the limit with the number in use.
    run: grep 'open files' /proc/$(pgrep -ox slurmctld)/limits; ls /proc/$(pgrep -ox slurmctld)/fd | wc -l
changes:
  - by: admin
    do: Raise the limit in the daemon's unit.
    file: /etc/systemd/system/slurmctld.service.d/limits.conf
    add: |
      [Service]
      LimitNOFILE=65536
    apply:
      - systemctl daemon-reload
      - systemctl restart slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/etc/slurmctld.service.in
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_socket.c
examples:
  - "slurmctld: error: slurm_accept_msg_conn: Too many open files"
