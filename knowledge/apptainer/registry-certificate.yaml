title: The node does not trust the registry's certificate
match:
  - phrase: "x509: certificate signed by unknown authority"
    with_any: [apptainer, singularity, oci registry, conveyor failed, Unable to handle docker]
cause: The node has no CA certificates, or lacks the authority of a private registry or of the site's proxy.
changes:
  - by: user
    do: Pull on a login node, or name a bundle that holds that authority. Leave verification on.
    apply: export SSL_CERT_FILE={bundle}
    values: {bundle: a PEM file from your administrators}
    basis: suggested
  - by: admin
    do: Install `ca-certificates` on the nodes, and add the site's authority to the system's trust store.
    basis: suggested
sources: https://github.com/apptainer/singularity/issues/4725
examples: "FATAL:   Unable to handle docker://alpine uri: x509: certificate signed by unknown authority"
