title: slurmdbd is connected to a read-only database server
match:
  - phrase: server is running with the --read-only option
    with_any: [slurmdbd, slurm_acct_db, "mysql_query failed: 1290"]
cause: "`StorageHost` leads to a replica or reader endpoint, often after a failover. The controller queues its records meanwhile."
steps:
  - by: admin
    do: Ask the server that `StorageHost` names. A 1 confirms it.
    run: mysql -u slurm -p -h {storage_host} -e 'SELECT @@hostname, @@read_only'
changes:
  - by: admin
    do: Point `StorageHost` in slurmdbd.conf at the primary or writer endpoint, and restart slurmdbd. Do not make a replica writable.
    basis: suggested
sources:
  - https://github.com/PyMySQL/PyMySQL/blob/main/pymysql/constants/ER.py
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples: "slurmdbd: error: mysql_query failed: 1290 The MariaDB server is running with the --read-only option so it cannot execute this statement"
