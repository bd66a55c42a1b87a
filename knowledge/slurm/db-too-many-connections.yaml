title: The database server has no connection left for slurmdbd
match:
  - "mysql_real_connect failed: 1040"
  - "mysql_real_connect failed: 1203"
cause: slurmdbd opens a database connection for each client. Many `sacct` calls at once, usually from workflow tools or job scripts, use up `max_connections` or the limit for each user.
steps:
  - by: admin
    do: See what holds the connections, and which user sends the most requests.
    run: mysql -e 'SHOW PROCESSLIST'; sacctmgr show stats
changes:
  - by: user
    do: Call `sacct` once for many jobs, and at most once a minute.
    basis: suggested
  - by: admin
    do: Raise `max_connections` in my.cnf, or `max_user_connections` there for error 1203.
    basis: suggested
sources:
  - https://github.com/PyMySQL/PyMySQL/blob/main/pymysql/constants/ER.py
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples: "slurmdbd: error: mysql_real_connect failed: 1040 Too many connections"
