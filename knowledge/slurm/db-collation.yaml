title: The accounting database has an unsuitable collation
match:
  - Case-sensitive collations are not supported
  - "mysql_query failed: 1267"
cause: Slurm expects one case-insensitive collation throughout. A restore or server upgrade left tables with another.
steps:
  - by: admin
    do: List the collations in use.
    run: mysql -e "SELECT table_collation, COUNT(*) FROM information_schema.tables WHERE table_schema='slurm_acct_db' GROUP BY 1"
changes:
  - by: admin
    do: Stop slurmdbd, dump the database, and convert the database and its tables to one collation ending in `_ci`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/mysql/accounting_storage_mysql.c
examples:
  - "slurmdbd: error: Database has a case-sensitive default collation 'utf8mb4_bin'. Case-sensitive collations are not supported."
