title: slurmdbd cannot reach MySQL or MariaDB
match:
  - "mysql_real_connect failed: 2002"
  - "mysql_real_connect failed: 2003"
  - "mysql_real_connect failed: 2005"
  - The database must be up when starting the MYSQL plugin
  - unable to re-connect to as_mysql database
gives_way_to:
  - slurm/db-access-denied
  - slurm/db-tls
symptoms:
  - slurmdbd keeps retrying and never connects to mysql
  - slurmdbd cannot reach the external rds database
cause: The database server is not running yet, or `StorageHost` or `StoragePort` is wrong. With `localhost` the client uses a Unix socket, whose path may differ from the server's.
steps:
  - by: admin
    do: Check that the server runs and where it listens.
    run: systemctl status mariadb; ss -lxtnp | grep -E 'mysql|maria'
changes:
  - by: admin
    do: Start the database before slurmdbd.
    apply:
      - systemctl enable --now mariadb
      - systemctl restart slurmdbd
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    do: Correct `StorageHost` and `StoragePort` in slurmdbd.conf; `127.0.0.1` forces TCP. A remote server must listen on that network and allow port 3306 from this host.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/mysql/accounting_storage_mysql.c
examples:
  - "slurmdbd: error: mysql_real_connect failed: 2002 Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)"
