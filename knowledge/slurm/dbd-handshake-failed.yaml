title: slurmdbd dropped or refused the connection
weight: broad
match:
  - Something happened with the receiving/processing of the persistent connection init message
  - Failed to unpack SLURM_PERSIST_INIT message
  - No response to persist_init
  - failed to send persistent connection init message
  - phrase: Problem talking to the database
    with_any: [slurm, sacct, sreport, sshare, seff]
  - Sending PersistInit msg
  - phrase: Unable to connect to database
    with_any:
      - slurm
      - sacct
      - sacctmgr
      - slurmdbd
      - slurmrestd
  - "Sending DbdInit msg"
  - "Sending DBD_INIT message"
gives_way_to:
  - munge/*
  - slurm/protocol-version
  - slurm/dbd-unreachable
  - slurm/jwt-rejected
cause: The port answered but the session failed. The MUNGE keys or clocks differ, slurmdbd is older than the client, or it has lost its database. Pointing `AccountingStoragePort` at MySQL's 3306 does the same.
steps:
  - do: Compare versions, and check that the port is slurmdbd's (6819).
    run: sacct --version; scontrol show config | grep AccountingStoragePort
  - by: admin
    do: Read the reason on the slurmdbd host.
    run: slurmdbd -V; tail -20 /var/log/slurm/slurmdbd.log
changes:
  - by: admin
    do: Use one `munge.key`, and upgrade slurmdbd before anything else. `AccountingStoragePass` in slurm.conf names a MUNGE socket, so remove it if it holds the database password.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/persist_conn.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
examples:
  - "sacctmgr: error: slurm_persist_conn_open: Something happened with the receiving/processing of the persistent connection init message to head1:6819: Failed to unpack SLURM_PERSIST_INIT message"
