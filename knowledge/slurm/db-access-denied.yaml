title: The database refuses slurmdbd's login
match:
  - "mysql_real_connect failed: 1045"
  - "mysql_real_connect failed: 1044"
  - "mysql_real_connect failed: 1698"
  - "mysql_real_connect failed: 1130"
  - "mysql_query failed: 1044"
  - "mysql_query failed: 1142"
  - phrase: Access denied for user
    with_any:
      - slurm_acct_db
      - slurmdbd
symptoms:
  - slurmdbd cannot log in to mariadb with the configured password
  - slurmdbd stopped working after the database password was rotated
cause: "`StorageUser` and `StoragePass` do not match a database account for the host that slurmdbd connects from, or the account lacks rights on `StorageLoc`. A `#` in the password starts a comment."
steps:
  - by: admin
    do: Try the same login; it asks for the password.
    run: mysql -u slurm -p -h {storage_host} slurm_acct_db
changes:
  - by: admin
    do: If the account does not exist for the exact host in the message, create it first in the database's own shell with `CREATE USER`, and put the same password, free of `#`, in `StoragePass`. Then grant it the database.
    apply:
      - mysql -e "GRANT ALL ON slurm_acct_db.* TO 'slurm'@'localhost'"
      - systemctl restart slurmdbd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/accounting.shtml
examples:
  - "slurmdbd: error: mysql_real_connect failed: 1045 Access denied for user 'slurm'@'localhost' (using password: YES)"
