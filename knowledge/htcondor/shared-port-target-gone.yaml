title: condor_shared_port cannot pass a connection to the daemon
weight: warning
match:
  - "SharedPortServer: failed to connect to"
  - "SharedPortServer: server was busy, failed to connect to"
  - "SharedPortClient: failed to pass socket to"
  - "SharedPortClient: Failed to open named pipe id"
  - "SharedPortClient: failed to send SHARED_PORT_PASS_FD"
cause: The daemon named after `sock=` has exited or restarted under a new name, or is too busy to accept. A few such lines after a restart or a job's end are normal.
steps:
  - by: admin
    do: See whether that daemon is running or keeps restarting.
    run: tail -n 30 "$(condor_config_val MASTER_LOG)"
changes:
  - by: admin
    do: Mend that daemon. If it is the collector and this host is not the central manager, correct `CONDOR_HOST` on the sender.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/shared_port_client.cpp
examples:
  - "SharedPortServer: failed to connect to schedd_11_aa as requested by <10.0.0.4:40112>: Connection refused (err=111)"
