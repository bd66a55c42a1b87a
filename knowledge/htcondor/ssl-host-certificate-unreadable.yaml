title: The daemon cannot read its host certificate or key
match:
  - "SSL Auth: Error loading private key from file"
  - "SSL Auth: Error loading certificate from file"
  - "SSL Auth: Error initializing server security context"
  - "is not readable by HTCondor"
cause: The files are not where the configuration says. SSL then fails, and so does SCITOKENS, which runs over it.
steps:
  - by: admin
    do: See which paths are set (`condor_ce_config_val` on a CE), and check that they exist.
    run: condor_config_val AUTH_SSL_SERVER_CERTFILE AUTH_SSL_SERVER_KEYFILE
changes:
  - by: admin
    do: Point the daemon at the host's certificate, then reconfigure.
    when: it is installed under /etc/grid-security
    file: condor_config.local
    set: |
      AUTH_SSL_SERVER_CERTFILE = /etc/grid-security/hostcert.pem
      AUTH_SSL_SERVER_KEYFILE = /etc/grid-security/hostkey.pem
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_auth_ssl.cpp
examples:
  - "SSL Auth: Error loading private key from file"
