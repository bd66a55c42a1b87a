title: A slurmdbd query waited too long for a database lock
match:
  - mysql gave ER_LOCK_WAIT_TIMEOUT as an error
  - "mysql_query failed: 1205"
  - "mysql_query failed: 1206"
  - unable to resolve deadlock with attempts
  - "slurmdbd: Unknown error 1205"
  - "sacct: error: Unknown error 1205"
  - "slurmdbd: Unknown error 1206"
  - "sacct: error: Unknown error 1206"
  - "slurmdbd: Unknown error 1213"
  - "sacct: error: Unknown error 1213"
  - "mysql_query failed: 1213"
  - "Database is busy or waiting for lock"
symptoms:
  - slurmdbd freezes during the monthly purge or rollup
  - sacctmgr blocks while slurmdbd archives old records
cause: A large purge, conversion, backup or second slurmdbd held the tables, or the buffer pool is too small for the locks needed. sacctmgr says "Database is busy" whenever a change takes more than a few seconds, often because another sacctmgr waits at its commit prompt.
steps:
  - by: admin
    do: See what is running.
    run: mysql -e 'SHOW FULL PROCESSLIST'
changes:
  - by: admin
    when: sacctmgr keeps waiting
    do: Answer or quit any other sacctmgr session. If there is none and MariaDB is idle, restart slurmdbd.
    basis: suggested
  - by: admin
    do: Raise the limits, keeping the pool within half the server's memory and never lowering it. Purge old records a few months at a time, and back up with `--single-transaction`.
    file: my.cnf
    where: the [mysqld] section
    set: |
      innodb_lock_wait_timeout=900
      innodb_buffer_pool_size=4096M
    apply: systemctl restart mariadb slurmdbd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/accounting.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
  - "https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/common.c"
examples:
  - "slurmdbd: error: mysql_query failed: 1205 Lock wait timeout exceeded; try restarting transaction"
