title: The database's InnoDB settings are below Slurm's recommendation
weight: warning
match:
  - Database settings not recommended values
cause: slurmdbd runs, but default InnoDB sizes make purges and upgrades slow or make them time out.
changes:
  - by: admin
    do: Raise them. Slurm suggests a pool of at least 4 GB, within half the server's memory, and a log a quarter that size. MySQL 8.0.30 and later use `innodb_redo_log_capacity` for the log.
    file: my.cnf
    where: the [mysqld] section
    set: |
      innodb_buffer_pool_size=4096M
      innodb_log_file_size=1024M
      innodb_lock_wait_timeout=900
    apply: systemctl restart mariadb slurmdbd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/accounting.shtml
  - https://github.com/clustervision/trinityX/issues/405
examples:
  - "slurmdbd: error: Database settings not recommended values: innodb_buffer_pool_size innodb_lock_wait_timeout"
