title: The database server was upgraded but its system tables were not
match:
  - "mysql_query failed: 1558"
  - phrase: Column count of mysql.proc is wrong
    with_any: [slurmdbd, slurm_acct_db]
cause: slurmdbd keeps stored procedures in `mysql.proc`, which still has the older server's layout.
changes:
  - by: admin
    do: Stop slurmdbd, dump the databases, run `mariadb-upgrade` (formerly `mysql_upgrade`), and start slurmdbd.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples: "slurmdbd: error: mysql_query failed: 1558 Column count of mysql.proc is wrong. Expected 21, found 20."
