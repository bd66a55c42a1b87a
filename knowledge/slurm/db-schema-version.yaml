title: The accounting database is from a release too far away
match:
  - Database schema is too old for this version of Slurm to upgrade
  - Slurm Database is somehow higher than expected
cause: slurmdbd converts a database only from the last two major releases (three from 24.11), and cannot go backwards.
steps:
  - by: admin
    do: Take a dump before anything else.
    run: mysqldump --single-transaction slurm_acct_db > slurm_acct_db.sql
changes:
  - by: admin
    do: Run each intermediate release's slurmdbd in turn with `slurmdbd -D -vv`, letting it finish converting. After a downgrade, restore the dump taken before the upgrade.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/mysql/as_mysql_convert.c
examples:
  - "slurmdbd: fatal: Database schema is too old for this version of Slurm to upgrade."
