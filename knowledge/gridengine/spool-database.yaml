title: The qmaster cannot open its Berkeley DB spool
match:
  - "couldn't open berkeley database"
  - "couldn't open database environment for server"
  - "Corrupted database detected. Freeing all resources"
symptoms:
  - sge_qmaster no longer starts after a crash or full disk
cause: The spool database is not writable by the admin user, is on a full disk or on NFS, or was damaged by a crash.
steps:
  - by: admin
    do: Find the directory, then check its owner and free space.
    run: grep -E 'spooling|admin_user' $SGE_ROOT/default/common/bootstrap
changes:
  - by: admin
    when: the error says DB_RUNRECOVERY
    do: With the qmaster stopped, copy the directory, then run recovery as the admin user.
    apply: db_recover -h {directory}
    risk: Recovery rewrites the database, and the latest changes may be lost.
    undo: Put the copy back.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/libs/spool/berkeleydb/msg_spoollib_berkeleydb.h
examples: 'main|head1|E|couldn''t open berkeley database "sge": (-30974) DB_RUNRECOVERY: Fatal error, run database recovery'
