title: The database cannot parse or resolve the query that sacct caused
weight: broad
match:
  - "slurmdbd: Unknown error 1054"
  - "sacct: error: Unknown error 1054"
  - "slurmdbd: Unknown error 1064"
  - "sacct: error: Unknown error 1064"
cause: slurmdbd passed on MySQL error 1064 (bad syntax) or 1054 (unknown column). If only some calls fail, a filter was empty or malformed, such as `-j` with no job id. If all fail, the tables or the database server do not suit this slurmdbd, usually after an upgrade.
steps:
  - do: If this plain query works, look at the failing command's arguments.
    run: sacct -X -S midnight
  - by: admin
    do: Read the statement that failed.
    run: grep -A2 'mysql_query failed' /var/log/slurm/slurmdbd.log | tail
changes:
  - by: user
    do: Give each filter a value, and skip the call when the list of job ids is empty.
    basis: suggested
  - by: admin
    when: every query fails
    do: Dump the database, then restart slurmdbd and let it finish converting the tables. If the server is much newer than Slurm, update Slurm.
    basis: suggested
sources:
  - https://github.com/PyMySQL/PyMySQL/blob/main/pymysql/constants/ER.py
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/proc_req.c
examples: "sacct: error: slurmdbd: Unknown error 1064"
