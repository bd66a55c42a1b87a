title: The accounting database has run out of disk space
match:
  - "slurmdbd: Unknown error 1021"
  - "sacct: error: Unknown error 1021"
  - "slurmdbd: Unknown error 1114"
  - "sacct: error: Unknown error 1114"
  - "mysql_query failed: 1021"
  - "mysql_query failed: 1114"
  - "mysql_query failed: 1030 Got error 28"
cause: slurmdbd passed on MySQL or MariaDB error 1021 (disk full), 1114 (table full) or system error 28. The server's data directory is full, or the `tmpdir` where it sorts large queries. It is not your quota, and running jobs carry on.
steps:
  - do: If a narrow query works, only the temporary space is short. Tell the administrators either way.
    run: sacct -X -S midnight
  - by: admin
    do: On the database host, check both places. slurmdbd.log names the table or file.
    run: mysql -e 'SELECT @@datadir, @@tmpdir'; df -h /var/lib/mysql /tmp
changes:
  - by: admin
    do: Free or add space, or point `tmpdir` in my.cnf at a larger disk. Expire binary logs with `PURGE BINARY LOGS` once no replica or backup needs them, and never delete the server's files by hand. Then set `PurgeJobAfter` and `PurgeStepAfter` in slurmdbd.conf.
    risk: Purged records and binary logs are gone for good.
    undo: Restore them from a dump taken beforehand.
    basis: suggested
sources:
  - https://github.com/PyMySQL/PyMySQL/blob/main/pymysql/constants/ER.py
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/proc_req.c
  - https://github.com/tgen/jetstream/issues/72
examples:
  - "sacct: error: slurmdbd: Unknown error 1114"
  - "slurmdbd: error: mysql_query failed: 1114 The table 'hpc_step_table' is full"
