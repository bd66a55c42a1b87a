title: MariaDB's snapshot isolation stops slurmdbd
match:
  - a concurrent transaction modified a row read by this transaction
  - "mysql_query failed: 1020"
  - will cause slurmdbd to fatal when a write conflicts
cause: MariaDB 11.6.2 and later turn on `innodb_snapshot_isolation`, which rolls back transactions in a way that slurmdbd cannot recover from.
changes:
  - by: admin
    do: Turn it off.
    file: my.cnf
    where: the [mysqld] section
    set: innodb_snapshot_isolation=OFF
    apply: systemctl restart mariadb slurmdbd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/accounting.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples:
  - "slurmdbd: error: mysql_query failed: 1020 Record has changed since last read in table 'hpc_job_table'"
