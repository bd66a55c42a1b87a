title: slurmdbd dies at its first start with MariaDB error 5027
match:
  - "mysql_query failed: 5027 Number of columns in result"
  - maxmimum allowed number of columns (=0)
cause: With the client library of MariaDB 11.8, as in Debian 13, the first query fails when slurmdbd has just had to create its database. The database is created all the same, so the next start works.
steps:
  - by: admin
    do: Check that the database now exists.
    run: mariadb -e 'SHOW DATABASES'
changes:
  - by: admin
    do: Start slurmdbd again. In an image or an installation script, create the database before its first start, under the name in `StorageLoc`.
    apply: mariadb -e 'CREATE DATABASE IF NOT EXISTS slurm_acct_db'
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples: "slurmdbd: error: mysql_query failed: 5027 Number of columns in result (=1) set execeeds maxmimum allowed number of columns (=0)"
