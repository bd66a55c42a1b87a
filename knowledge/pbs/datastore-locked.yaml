title: The PBS datastore is locked by another process or host
match: "Lock seems to be held by"
cause: A lock file stops two hosts from opening one datastore. Its holder is a running data service, a failover partner, or the host's former name.
steps:
  - by: admin
    do: On the host that the message names, see whether the data service still runs.
    run: /opt/pbs/sbin/pbs_dataservice status
changes:
  - by: admin
    do: Stop PBS cleanly on that host, then start it here. Never remove the lock while PostgreSQL runs on either host; that corrupts the database.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/tools/pbs_ds_monitor.c
examples: 'Lock seems to be held by pid: 2210 running on host: head2'
