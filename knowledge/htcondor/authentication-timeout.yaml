title: An HTCondor security handshake took too long
weight: broad
match:
  - "deadline for security handshake with {peer} has expired"
  - "deadline during authentication"
  - "AUTHENTICATE: exceeded deadline"
cause: One side stalled in the middle of authenticating. The daemon is overloaded, or it waits on DNS, a Kerberos server or a token issuer.
steps:
  - do: Run the handshake with logging, and see at which method it pauses.
    run: _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -name {schedd} WRITE
changes:
  - by: admin
    do: Mend the slow service, or put a quick method such as IDTOKENS first in `SEC_DEFAULT_AUTHENTICATION_METHODS`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/authentication.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
examples:
  - "DaemonCommandProtocol: deadline for security handshake with <10.0.0.4:40112> has expired."
