title: GSI authentication failed
weight: broad
match:
  - Condor GSI authentication failure
  - Failed to authenticate. Globus is reporting error
cause: On HTCondor 9.0 and older, one side has no valid proxy or host certificate, or lacks the other's CA. An empty input token in the server's log means that the client hung up, usually because it does not trust the host certificate.
steps:
  - do: On the client, check the proxy and read the last line of the error chain.
    run: voms-proxy-info -timeleft; _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -verbose WRITE
changes:
  - by: user
    do: Renew the proxy, and point `X509_CERT_DIR` at current CA certificates.
    basis: suggested
  - by: admin
    do: On both sides, update the CA certificates in /etc/grid-security/certificates and run `fetch-crl`.
    basis: reported
sources:
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/condor_io/condor_auth_x509.cpp
  - https://github.com/htcondor/htcondor-ce/issues/363
examples: "Condor GSI authentication failure\nGSS Major Status: Authentication Failed"
