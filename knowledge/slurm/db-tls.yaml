title: slurmdbd and the database disagree about TLS or the login method
match:
  - "mysql_real_connect failed: 2026"
  - "mysql_real_connect failed: 3159"
  - "mysql_real_connect failed: 9002"
  - "mysql_real_connect failed: 2059"
cause: Managed databases require TLS, and slurmdbd has no or the wrong CA certificate. Error 2059 means that the client library lacks the server's authentication plugin.
changes:
  - by: admin
    do: Install the provider's current CA bundle and name it.
    file: slurmdbd.conf
    set: StorageParameters=SSL_CA={file}
    values:
      file: the path of the CA bundle
    apply: systemctl restart slurmdbd
    basis: upstream
  - by: admin
    when: the error is 2059
    do: Update the MariaDB or MySQL client library.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurmdbd.conf.5
examples:
  - "slurmdbd: error: mysql_real_connect failed: 3159 Connections using insecure transport are prohibited while --require_secure_transport=ON."
