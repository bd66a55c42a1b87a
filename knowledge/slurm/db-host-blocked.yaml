title: The database has blocked the slurmdbd host
match:
  - MySQL gave ER_HOST_IS_BLOCKED as an error
  - "mysql_real_connect failed: 1129"
cause: Too many connections from that host were broken off, often by a port check.
changes:
  - by: admin
    do: Clear the block, and make monitors log in properly.
    apply:
      - mysqladmin flush-hosts
      - systemctl restart slurmdbd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples:
  - "slurmdbd: fatal: MySQL gave ER_HOST_IS_BLOCKED as an error."
