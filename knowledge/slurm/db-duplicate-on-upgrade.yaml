title: A duplicate job record stops the database conversion
match: "Duplicate entry {value} for key 'id_job'"
cause: The new schema needs each job's id and submit time to be unique, and the old table has such a pair twice. Upstream has seen this only with MySQL, and recommends MariaDB.
steps:
  - by: admin
    do: Run slurmdbd in the foreground to see which table it was updating.
    run: slurmdbd -Dvv
changes:
  - by: admin
    do: Dump the database with `mysqldump --single-transaction`, delete the duplicate row from that table, and start slurmdbd again.
    risk: That job's record is lost.
    undo: Restore the dump.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
examples: "slurmdbd: error: mysql_query failed: 1062 Duplicate entry '5120-1700000000' for key 'id_job'"
