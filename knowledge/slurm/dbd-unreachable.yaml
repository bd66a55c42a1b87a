title: slurmdbd cannot be reached
match:
  - failed to open persistent connection to host:{host}:{port}
  - failed to open persistent connection to
  - "Sending PersistInit msg: Connection refused"
  - "Sending PersistInit msg: No route to host"
  - "Sending PersistInit msg: Connection timed out"
  - "Problem talking to the database: Connection refused"
  - "Problem talking to the database: No route to host"
  - "Problem talking to the database: Connection timed out"
  - "error: slurmdbd: Connection refused"
  - "Unable to locate SlurmDBD host"
  - "error: slurmdbd: Connection timed out"
  - "error: slurmdbd: No route to host"
gives_way_to:
  - slurm/dbd-wrong-host
  - slurm/dbd-conf-missing
  - slurm/dbd-archive-dir
  - slurm/db-schema-version
  - slurm/db-conversion-needed
  - slurm/db-server-too-old
  - slurm/db-column-limit-zero
  - slurm/db-tls
  - slurm/storage-type-swapped
  - slurm/cluster-name-mismatch
  - slurm/state-dir-permissions
  - slurm/db-unreachable
  - slurm/db-access-denied
  - slurm/dbd-conf-permissions
  - slurm/mysql-plugin-missing
symptoms:
  - sacct and sacctmgr cannot connect but squeue works
  - sacctmgr hangs while jobs keep running normally
  - slurm accounting stopped working after the database server rebooted
  - slurmdbd is running but sacctmgr cannot reach its port
  - sreport and sacct time out from the login node
cause: Nothing answers at `AccountingStorageHost`, port 6819. slurmdbd is stopped, still starting or waiting for its database; or the host is wrong. `localhost`, the default, works only on the slurmdbd host itself. Jobs normally keep running.
steps:
  - do: See where this host looks. Meanwhile `squeue` and `scontrol show job` still work.
    run: scontrol show config | grep AccountingStorage[HP]o
  - by: admin
    do: On that host, check the daemon and its log.
    run: systemctl status slurmdbd mariadb; tail /var/log/slurm/slurmdbd.log
changes:
  - by: admin
    do: Start the database and then slurmdbd, and allow TCP 6819 from the cluster.
    apply: systemctl enable --now mariadb slurmdbd
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: it says localhost on another machine
    do: Name the real host.
    file: slurm.conf
    set: AccountingStorageHost={dbd_host}
    values:
      dbd_host: the host that runs slurmdbd
    apply: scontrol reconfigure
    basis: reported
sources:
  - https://github.com/Azure/az-hop/issues/1857
  - https://github.com/BSC-ES/autosubmit/issues/768
  - https://github.com/SchedMD/slurm/blob/master/src/common/persist_conn.c
examples:
  - "sacct: error: slurm_persist_conn_open_without_init: failed to open persistent connection to host:head1:6819: Connection refused"
