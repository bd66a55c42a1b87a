title: HTCondor's SSL authentication does not trust the peer's certificate
match:
  - phrase: "Error with certificate at depth"
    with_any: [D_SECURITY, SSL Auth, condor, htcondor, "SSL: library failure"]
  - "SSL: library failure"
  - "presented an untrusted certificate with the following fingerprint"
  - "presented an untrusted CA certificate with the following fingerprint"
  - "Certificate subjectAltName does not match hostname"
  - "Certificate common name (CN), {name}, does not match host"
cause: The client lacks the CA that signed the server's certificate, the certificate has expired, or its names do not include the host name used.
steps:
  - do: See where the client looks for CAs.
    run: condor_config_val AUTH_SSL_CLIENT_CAFILE AUTH_SSL_CLIENT_CADIR
  - by: admin
    do: Check the server certificate's issuer, dates and names.
    run: openssl x509 -noout -issuer -dates -ext subjectAltName -in {certificate}
changes:
  - by: admin
    do: Install the CA on the client and point HTCondor at it.
    when: the server has a grid certificate
    file: condor_config.local
    set: AUTH_SSL_CLIENT_CADIR = /etc/grid-security/certificates
    basis: upstream
  - by: user
    do: Connect by a name that the certificate lists. Accept a fingerprint only after the administrators confirm it.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_auth_ssl.cpp
examples:
  - "SSL: library failure: error:0A000086:SSL routines::certificate verify failed"
