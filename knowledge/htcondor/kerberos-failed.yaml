title: HTCondor's Kerberos authentication failed
match:
  - "AUTH_ERROR: Cannot resolve network address for KDC"
  - "AUTH_ERROR: Cannot find KDC for"
  - "AUTH_ERROR: Configuration file does not specify default realm"
  - "AUTH_ERROR: Server not found in Kerberos database"
  - "AUTH_ERROR: Client not found in Kerberos database"
weight: warning
gives_way_to: htcondor/authorization-denied
cause: HTCondor tried Kerberos, and the library found no realm, server or principal. In a pool that does not use Kerberos, this only shows that the methods listed before it failed.
steps:
  - do: See which methods are tried, and why each fails.
    run: _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -verbose WRITE
changes:
  - by: admin
    when: the pool does not use Kerberos
    do: Take KERBEROS out of `SEC_DEFAULT_AUTHENTICATION_METHODS`, and give the client or daemon a token.
    basis: suggested
  - by: admin
    when: it does
    do: Correct /etc/krb5.conf, and give the server a `host/` principal under its full DNS name.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_auth_kerberos.cpp
examples: "AUTH_ERROR: Cannot resolve network address for KDC in requested realm"
