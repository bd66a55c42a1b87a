title: The node cannot reach the container registry
match:
  - phrase: "pinging container registry"
    unless: [x509, kubelet, ErrImagePull]
  - phrase: "dial tcp"
    with_any: [While making image from oci registry, Unable to handle docker, failed to get checksum for docker, conveyor failed to get]
  - phrase: "TLS handshake timeout"
    with_any: [oci registry, Unable to handle docker, conveyor failed to get]
  - phrase: "pinging docker registry returned"
    unless: [x509, response from daemon, kubelet]
cause: Compute nodes often have no outbound internet access, or reach it only through a proxy.
changes:
  - by: user
    do: Pull on a login node and run the SIF file. For Nextflow, pull beforehand into `NXF_SINGULARITY_CACHEDIR` or `NXF_APPTAINER_CACHEDIR`.
    apply: apptainer pull {name}.sif docker://{image}
    basis: suggested
  - by: user
    when: the site has a proxy
    do: Name it.
    file: job script
    add: export https_proxy=http://{proxy}:{port}
    basis: suggested
sources: https://github.com/biocorecrg/MOP2/issues/46
examples: "FATAL:   While making image from oci registry: pinging container registry quay.io: Get \"https://quay.io/v2/\": dial tcp 192.0.2.8:443: connect: network is unreachable"
