title: Users cannot reach munged's socket
match:
  - Socket is inaccessible
  - execute permissions for all required on
  - "munge.socket.2\": Permission denied"
symptoms:
  - slurm commands work for root but munge fails for ordinary users
  - only root can run munge and sinfo
cause: Every user must be able to pass through the socket's directory. It is often set to 0700 by mistake along with munged's private directories.
steps:
  - do: Each directory in the path needs `x` for others.
    run: namei -l /run/munge/munge.socket.2
changes:
  - by: admin
    do: Open the socket directory only. /etc/munge and /var/log/munge stay at 0700.
    apply:
      - chmod 0755 /run/munge
      - systemctl restart munge
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/dun/munge/blob/master/src/munged/munged.c
examples:
  - "sinfo: error: Munge encode failed: Failed to access \"/run/munge/munge.socket.2\": Permission denied"
