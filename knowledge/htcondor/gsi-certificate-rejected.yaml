title: GSI authentication does not trust the other side's certificate
match:
  - "unable to find the issuer certificate for your credential"
  - "unable to verify the server's credential"
  - "because a signing policy file was not found"
  - "is not currently trusted by you"
  - "the host name in the certificate does not match any DNS name"
  - "Client does not trust our certificate"
cause: On HTCondor 9.0 and older, the CA files or revocation lists are missing or stale, the server's subject is not in `GSI_DAEMON_NAME`, or its certificate names another host.
steps:
  - do: Check the CA directory on the side that complains, and compare the subject in the message with the trusted list.
    run: condor_config_val GSI_DAEMON_TRUSTED_CA_DIR GSI_DAEMON_NAME
changes:
  - by: admin
    do: Update the CA certificates and run `fetch-crl`, or add the server's subject to `GSI_DAEMON_NAME`. Plan a move to tokens, since later versions have no GSI.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/condor_io/condor_auth_x509.cpp
examples:
  - "GSI:5006:Failed to authenticate because the subject '/CN=ce.example.org' is not currently trusted by you."
