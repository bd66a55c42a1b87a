title: A daemon cannot create its shared-port socket
match:
  - "full listener socket name is too long"
  - "SharedPortEndpoint: failed to bind to"
  - "Failed to start local listener (USE_SHARED_PORT=true)"
cause: The directory for the daemons' Unix sockets is missing or not writable, or its path passes the limit of about 100 characters.
steps:
  - do: See the directories in use, and check their length and owner.
    run: condor_config_val DAEMON_SOCKET_DIR LOCK
changes:
  - by: admin
    do: Use a short local directory that the condor account owns.
    file: condor_config.local
    set: DAEMON_SOCKET_DIR = {directory}
    values: {directory: "a path such as /run/condor/sock"}
    apply: systemctl restart condor
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/shared_port_endpoint.cpp
examples:
  - "ERROR: SharedPortEndpoint: full listener socket name is too long. Consider changing DAEMON_SOCKET_DIR to avoid this: /long/path"
