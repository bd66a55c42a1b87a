title: The PBS data service (PostgreSQL) does not start
match:
  - "Error initializing the PBS dataservice"
  - "Error starting PBS Data Service"
  - "Failed to start PBS dataservice"
  - "Error creating PBS datastore"
  - "Could not connect to PBS data service"
  - "PBS Data Service user {user} does not exist"
  - "Could not setup PBS Data Service environment"
  - "Datastore upgrade cannot continue"
  - "Unable to login as user {user} Is the user enabled"
  - "Could not retrieve PBS Data Service User"
symptoms:
  - OpenPBS server does not start because its postgres datastore fails
  - PBS hangs connecting to the data service at startup
cause: pbs_server keeps its state in a private PostgreSQL database. The PostgreSQL server or contrib package, or the service account, is missing; that account cannot reach the datastore; or PostgreSQL's major version changed.
steps:
  - by: admin
    do: Start it alone to see the real error, and read the newest log under the datastore directory.
    run: /opt/pbs/sbin/pbs_dataservice start
  - by: admin
    do: Check the account and the directory's owner, and compare the stored version with the installed one.
    run: id postgres; ls -ld /var/spool/pbs/datastore; cat /var/spool/pbs/datastore/PG_VERSION; psql --version
changes:
  - by: admin
    do: Install the PostgreSQL server and contrib packages (the stored major version, if a datastore exists), make the service account own the datastore, and start PBS as root.
    apply: /etc/init.d/pbs start
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Libdb/pgsql/pbs_db_utility
  - https://github.com/openpbs/openpbs/blob/master/INSTALL
  - https://github.com/openpbs/openpbs/issues/2665
examples: Connecting to PBS dataservice...Failed to start PBS dataservice.
