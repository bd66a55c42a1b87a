title: The daemon knows who you are but does not allow the command
match:
  - 'Received "DENIED" from server'
  - "PERMISSION DENIED to {identity} from host {host} for command"
  - "authorization policy contains no matching ALLOW entry"
  - "authorization policy denies all access"
  - "DC_AUTHENTICATE: Command not authorized, done"
  - "DaemonCore: PERMISSION DENIED"
symptoms:
  - central manager refuses updates from new condor workers
  - condor host based ALLOW_WRITE no longer works since the upgrade
cause: The identity or host is not in the server's `ALLOW_` list for that access level, or is in a `DENY_` list. An identity ending in `@unmapped` authenticated with no mapping, or not at all. Lines about other failed methods are noise.
steps:
  - do: See the identity that you get, and which levels it has.
    run: condor_ping -table READ WRITE ADMINISTRATOR DAEMON
  - by: admin
    do: On the server, compare the identity and access level in its `PERMISSION DENIED` line with the lists.
    run: condor_config_val -dump ALLOW_; condor_config_val -dump DENY_
changes:
  - by: admin
    do: Add the identity to the list for that level. Submitting needs `ALLOW_WRITE`; a worker joining the pool needs `ALLOW_ADVERTISE_STARTD` and `ALLOW_ADVERTISE_MASTER`, or `ALLOW_DAEMON`.
    file: condor_config.local
    add: ALLOW_WRITE = $(ALLOW_WRITE), {allowed}
    values: {allowed: "the mapped user@domain, never an unmapped one"}
    apply: condor_reconfig
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_secman.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
  - https://github.com/htcondor/htcondor/pull/125
examples:
  - 'SECMAN:2010:Received "DENIED" from server for user alice@example.org using method IDTOKENS.'
