title: The database rejected a slurmdbd query
role: fallback
match:
  - phrase: "mysql_query failed: {number}"
    with_any:
      - slurmdbd
      - slurm_acct_db
      - _table
  - There is something internally wrong with the SQL needed for this
  - "slurmdbd: Unknown error {number}"
  - "sacct: error: Unknown error {number}"
cause: The number and text are the database's own; `perror NUMBER` explains one that sacct calls an unknown error. Common reasons are a full disk, a crashed table, a half-finished upgrade, or a server much newer than this Slurm.
steps:
  - by: admin
    do: Check the disk and the tables, and read the statement logged after the error.
    run: df -h /var/lib/mysql; mysqlcheck slurm_acct_db
changes:
  - by: admin
    do: Dump the database before repairing anything. After a server upgrade, run `mariadb-upgrade`; for syntax errors, update Slurm.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples:
  - "slurmdbd: error: mysql_query failed: 1054 Unknown column 'pack_job_id' in 'hpc_job_table'"
