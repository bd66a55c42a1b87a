title: slurmdbd asked for a database variable that this server lacks
role: harmless
match:
  - variable is innocuous
  - phrase: Unknown system variable 'wsrep_on'
    with_any:
      - slurmdbd
      - mysql_query
cause: slurmdbd checks for Galera and other optional features at start. Servers without them return an error, which changes nothing.
steps:
  - by: admin
    do: A following line should say that slurmdbd has started.
    run: tail /var/log/slurm/slurmdbd.log
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples:
  - "slurmdbd: error: The prior error message regarding an undefined 'wsrep_on' variable is innocuous."
