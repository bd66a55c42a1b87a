title: The database server is too old for this slurmdbd
match:
  - REGEXP_REPLACE does not exist
  - REGEXP_REPLACE() appears defective on this server
  - MySQL concat() function is defective
cause: slurmdbd needs SQL functions that this server lacks or gets wrong. MariaDB 5.5, from RHEL 7 and Amazon Linux 2, is the usual case.
steps:
  - by: admin
    do: Check the version.
    run: mysql -e 'SELECT VERSION()'
changes:
  - by: admin
    do: Dump the database, move to a maintained MariaDB or MySQL release (at least 10.0.5 or 8.0.4), and start slurmdbd again.
    basis: reported
sources:
  - https://github.com/neilmunday/slurm-mail/issues/173
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/mysql/accounting_storage_mysql.c
examples:
  - "slurmdbd: error: mysql_query failed: 1305 FUNCTION slurm_acct_db.REGEXP_REPLACE does not exist"
