title: Torque cannot read its server database
match:
  - "short read of serverdb"
  - "cannot locate server database"
  - "Unable to read server database"
  - "Unable to open server data base"
cause: server_priv/serverdb, which holds the queues and settings, was never created, or was truncated by a full disk or a crash.
steps:
  - by: admin
    do: Look at the file and the free space. A missing file on a new install is expected.
    run: ls -l /var/spool/torque/server_priv/serverdb*; df -h /var/spool
changes:
  - by: admin
    when: the cluster worked before
    do: Restore serverdb from a backup while pbs_server is stopped.
    basis: suggested
  - by: admin
    when: this is a new install
    do: Create it with the script in the source tree.
    apply: ./torque.setup root
    risk: This discards any existing queues and server settings.
    undo: Restore a copy of server_priv taken first.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/svr_recov.c
  - https://github.com/adaptivecomputing/torque/blob/master/torque.setup
examples: 'PBS_Server: LOG_ERROR::svr_recov, cannot locate server database ''/var/spool/torque/server_priv/serverdb'' - use ''pbs_server -t create'' to create new database if database has not been initialized.'
