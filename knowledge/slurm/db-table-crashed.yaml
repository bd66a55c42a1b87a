title: A table that slurmdbd needs is marked as crashed
match:
  - "slurmdbd: Unknown error 1194"
  - "sacct: error: Unknown error 1194"
  - "slurmdbd: Unknown error 1195"
  - "sacct: error: Unknown error 1195"
  - "mysql_query failed: 1194"
  - "mysql_query failed: 1195"
  - phrase: is marked as crashed
    with_any: [slurmdbd, slurm_acct_db]
cause: The database server stopped in mid-write, usually from a power cut or a full disk. The table is often one of its own, such as `mysql.proc`, since Slurm's are InnoDB.
steps:
  - by: admin
    do: Check for space, and list the damaged tables.
    run: df -h /var/lib/mysql; mysqlcheck --databases mysql slurm_acct_db
changes:
  - by: admin
    do: Stop slurmdbd and back up the database. Run `REPAIR TABLE` on the table named; an InnoDB table must be restored from a dump instead.
    risk: A repair can drop damaged rows.
    undo: Restore the backup.
    basis: suggested
sources:
  - https://github.com/PyMySQL/PyMySQL/blob/main/pymysql/constants/ER.py
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples: "slurmdbd: error: mysql_query failed: 145 Table './mysql/proc' is marked as crashed and should be repaired"
