title: The X.509 proxy could not be delegated
match:
  - "get_x509_delegation(): delegation failed"
  - "put_x509_delegation(): delegation failed"
  - "delegation failed to complete"
  - "X509Credential::Request() failed"
  - "x509_send_delegation failed at line"
cause: HTCondor signs a fresh proxy on the receiving side instead of copying the file. That fails if the proxy has expired, the spooled file has the wrong owner, or OpenSSL's crypto policy refuses the key size or SHA-1.
steps:
  - do: Check the proxy's time left and key strength.
    run: voms-proxy-info -all
  - by: admin
    do: Read the `Delegation error` lines on the receiver. `Permission denied` is the ownership of the job's spool directory; for other OpenSSL errors, compare the package and crypto policy with a host that works.
    run: openssl version; update-crypto-policies --show
changes:
  - by: user
    do: Make a new proxy with `-bits 2048`.
    basis: suggested
  - by: admin
    do: Copy proxies instead, over an encrypted connection, while you mend the cause.
    file: condor_config.local
    set: DELEGATE_JOB_GSI_CREDENTIALS = False
    apply: condor_reconfig
    risk: The proxy's private key crosses the network, and the copy keeps its full lifetime.
    undo: Remove the line and run condor_reconfig.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/reli_sock.cpp
  - https://github.com/dmwm/CRABServer/issues/9245
  - https://github.com/dmwm/CRABServer/issues/9257
examples:
  - "ReliSock::put_x509_delegation(): delegation failed: Failed to receive delegation request"
