title: An HTCondor daemon cannot bind its command port
match:
  - "Failed to bind to command ReliSock"
  - "BindAnyCommandPort failed"
  - "Failed to listen({port}) on TCP"
  - "Failed to bind to UDP command port"
cause: Another HTCondor instance already holds the port (9618 by default), the configured address is not on this host, or the `LOWPORT` to `HIGHPORT` range is used up.
steps:
  - by: admin
    do: See who holds the port.
    run: ss -ltnp 'sport = :9618'
changes:
  - by: admin
    do: Stop the older instance, or correct `NETWORK_INTERFACE`.
    basis: suggested
  - by: user
    do: For a personal pool beside a system one, let it choose free ports.
    file: condor_config.local
    set: |
      COLLECTOR_HOST = $(CONDOR_HOST):0
      SHARED_PORT_PORT = 0
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core.cpp
examples:
  - "Failed to bind to command ReliSock"
