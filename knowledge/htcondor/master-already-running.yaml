title: Another condor_master holds the instance lock
match:
  - phrase: "Can't get lock on"
    with_any: [InstanceLock, condor_master]
cause: A master is already running with this configuration, or several machines share one `LOCK` directory over NFS.
steps:
  - by: admin
    do: Look for the running master, and check that the lock directory is local.
    run: pgrep -a condor_master; df "$(condor_config_val LOCK)"
changes:
  - by: admin
    do: Use `condor_reconfig` or `systemctl restart condor` instead of starting a second master, and keep `LOCK` on a local disk.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_master.V6/master.cpp
examples:
  - 'ERROR "Can''t get lock on "/var/lock/condor/InstanceLock"" at line 1170 in file master.cpp'
