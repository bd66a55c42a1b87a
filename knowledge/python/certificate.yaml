title: Python does not trust the download server's certificate
match:
  - "CondaSSLError"
  - phrase: "CERTIFICATE_VERIFY_FAILED"
    with_any: [conda, pip install, Could not fetch URL, spack, apptainer, singularity]
  - phrase: "SSL certificate problem: unable to get local issuer certificate"
    with_any: [spack, conda, easybuild, apptainer, singularity]
cause: Python's certificate bundle is outdated or lacks the site proxy's authority. In a container, `SSL_CERT_FILE` from the host may name a file that is not there.
changes:
  - by: user
    do: Point it at the system's bundle, and leave verification on.
    apply: export SSL_CERT_FILE={bundle} REQUESTS_CA_BUNDLE={bundle}
    values: {bundle: /etc/pki/tls/certs/ca-bundle.crt on Red Hat or /etc/ssl/certs/ca-certificates.crt on Debian}
    basis: suggested
sources:
  - https://github.com/pypa/pip/blob/main/docs/html/topics/https-certificates.md
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/docs/getting_started.rst
examples:
  - "CondaSSLError: Encountered an SSL error. Most likely a certificate verification issue."
  - "$ spack install zlib\ncurl: (60) SSL certificate problem: unable to get local issuer certificate"
