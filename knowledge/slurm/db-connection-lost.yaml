title: slurmdbd lost its database connection
match:
  - "mysql_query failed: 2006"
  - "mysql_query failed: 2013"
  - "mysql_query failed: 1153"
  - "mysql_commit failed: 2006"
  - "mysql_query failed: 4031"
symptoms:
  - slurmdbd loses its mysql connection after hours of idleness
  - slurm accounting breaks whenever the database restarts or fails over
cause: The server restarted or was killed, closed an idle connection, or refused a statement larger than `max_allowed_packet`, such as a stored job script.
steps:
  - by: admin
    do: Look for a restart or an out-of-memory kill.
    run: journalctl -u mariadb -n 30
changes:
  - by: admin
    do: Allow larger statements, above `max_script_size` if scripts are stored.
    file: my.cnf
    where: the [mysqld] section
    set: max_allowed_packet=64M
    apply: systemctl restart mariadb slurmdbd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/accounting.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples:
  - "slurmdbd: error: mysql_query failed: 2006 MySQL server has gone away"
