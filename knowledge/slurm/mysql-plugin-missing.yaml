title: Slurm was built without MySQL support
match:
  - Couldn't find the specified plugin name for accounting_storage/mysql
  - cannot find accounting_storage plugin for accounting_storage/mysql
  - Evidently no MySQL development libs installed
cause: The MariaDB or MySQL development files were absent when Slurm was configured, so slurmdbd has no storage plugin.
steps:
  - do: Look for the plugin.
    run: find /usr /opt -name accounting_storage_mysql.so 2>/dev/null
changes:
  - by: admin
    do: Install `mariadb-devel` or `libmariadb-dev`, then configure, rebuild and reinstall Slurm. Check that configure finds `mysql_config`.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster/issues/111
  - https://github.com/SchedMD/slurm/blob/master/auxdir/x_ac_databases.m4
examples:
  - "slurmdbd: error: cannot find accounting_storage plugin for accounting_storage/mysql"
