title: A peer used a security session that this daemon has forgotten
weight: warning
match:
  - "attempt to open invalid session"
  - "NOT FOUND; this session was requested by"
  - "Server rejected our session id"
  - "Invalidating negotiated session rejected by peer"
cause: The daemon restarted, or the session or claim expired, while the peer still had it cached. The peer makes a new one, so a burst after a restart needs no action.
steps:
  - by: admin
    do: If it goes on, see whether the daemon keeps restarting, and compare the two hosts' clocks.
    run: tail -n 30 "$(condor_config_val MASTER_LOG)"
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
examples:
  - "DC_AUTHENTICATE: attempt to open invalid session cm:811:1772445307:12, failing; this session was requested by <10.0.0.4:40112>"
