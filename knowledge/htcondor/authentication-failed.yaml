title: Client and daemon found no authentication method that works
weight: broad
match:
  - "Failed to authenticate with any method"
  - "AUTHENTICATE:1004:Failed to authenticate using"
  - "AUTHENTICATE:1002:Failure performing handshake"
  - "DC_AUTHENTICATE: required authentication of"
  - "SECMAN: required authentication with"
  - "no available authentication methods succeeded"
  - "Failed to received post-auth ClassAd"
symptoms:
  - condor daemons stopped talking to each other after upgrading to version 9
  - remote condor_submit or condor_q is refused while local ones work
cause: Every method on offer failed. `FS` works only on the daemon's own machine, so a remote client needs a token, a Kerberos ticket or a certificate. Pools upgraded from 8.x meet this because version 9 requires authentication.
steps:
  - do: See which methods both sides offer, and why each fails.
    run: _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -verbose -name {schedd} WRITE
  - do: Check that you hold a token or an unexpired ticket.
    run: ls -l ~/.condor/tokens.d; klist
changes:
  - by: user
    do: Run `kinit` at a Kerberos site. Otherwise fetch a token on the access point, and copy the file to `~/.condor/tokens.d` on the client.
    apply: condor_token_fetch -token pool
    basis: suggested
  - by: admin
    do: Offer a method that works across hosts in `SEC_DEFAULT_AUTHENTICATION_METHODS`, such as IDTOKENS. For a daemon, create its token on the central manager and copy it to the node's /etc/condor/tokens.d.
    apply: condor_token_create -identity condor@{trust_domain} -token {node}
    basis: suggested
  - by: user
    when: "`condor_q` works but Python or a container does not"
    do: "Use the site's bindings and /etc/condor. `FS` also needs the daemon's /tmp and your own UID inside the container."
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/authentication.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
examples:
  - "AUTHENTICATE:1003:Failed to authenticate with any method"
