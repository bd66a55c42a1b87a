title: No Slurm daemon on this host can issue auth/slurm credentials
match:
  - failed to connect to any sack sockets
  - phrase: sack.socket
    with_any:
      - Connection refused
      - No such file or directory
      - failed to connect
cause: With `AuthType=auth/slurm`, commands get credentials from a local slurmd, slurmctld or sackd. A login node or container has none running.
steps:
  - do: Look for the socket.
    run: ls -l /run/slurm*/sack.socket
changes:
  - by: admin
    do: Install `slurm.key` and run sackd. For a container, bind the host's /run/slurm instead.
    apply: systemctl enable --now sackd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/sack_api.c
  - https://github.com/SchedMD/slurm/blob/master/src/sackd/sackd.c
examples:
  - "sinfo: error: failed to connect to any sack sockets"
