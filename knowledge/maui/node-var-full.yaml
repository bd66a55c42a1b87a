title: Maui skips a node whose /var is nearly full
match: is unusable (inadequate disk space in /var)
cause: The node reports too little free space for Torque's spool, so Maui does not schedule it.
steps:
  - by: admin
    do: On the node, see what fills it.
    run: df -h /var; du -sh /var/spool/torque/* /var/log
changes:
  - by: admin
    do: Archive old mom_logs and undelivered output.
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/moab/MPBSI.c
examples: "WARNING:  idle node cn04 is unusable  (inadequate disk space in /var)"
