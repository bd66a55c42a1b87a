title: The client's own policy rejects the server
match: DENIED authorization of server '{server}' (I am acting as the client)
cause: The server authenticated, but its identity or host is missing from `ALLOW_CLIENT`, or is in `DENY_CLIENT`, on the side that printed this.
steps:
  - do: Compare the lists with the identity in the message.
    run: condor_config_val -verbose ALLOW_CLIENT DENY_CLIENT
changes:
  - by: admin
    when: that is the server that you meant to reach
    do: Add its identity to `ALLOW_CLIENT` on this host.
    apply: condor_reconfig
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_secman.cpp
examples: "SECMAN:2009:DENIED authorization of server 'condor@example.org/192.0.2.7' (I am acting as the client): reason: not in the list."
