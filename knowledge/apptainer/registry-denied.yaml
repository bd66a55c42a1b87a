title: The registry has no such image, or wants you to log in
match:
  - phrase: "requested access to the resource is denied"
    with_any: [apptainer, singularity, oci registry, conveyor, Unable to handle docker, failed to get checksum]
  - phrase: "manifest unknown"
    with_any: [apptainer, singularity, oci registry, conveyor, Unable to handle docker, failed to get checksum]
  - phrase: "unauthorized:"
    with_any: [oci registry, conveyor failed, Unable to handle docker, failed to get checksum]
  - phrase: "unable to retrieve auth token"
    with_any: [apptainer, singularity, oci registry, conveyor]
  - phrase: "does not exist in the library"
    with_any: [apptainer, singularity, "FATAL:", library image]
cause: The name or tag is wrong (many images have no `latest`), the image is private, or stored credentials have expired.
changes:
  - by: user
    do: Copy the exact name and tag from the registry's page. For a private image, log in (`remote login` in older releases). For a public one, unset stale `APPTAINER_DOCKER_USERNAME` and `APPTAINER_DOCKER_PASSWORD`.
    apply: apptainer registry login --username {user} docker://{registry}
    basis: suggested
  - by: "user"
    when: "it says \"in the library\""
    do: "A name without a prefix is looked up in the Sylabs library. For a Docker image, put `docker://` in front."
    basis: "suggested"
sources:
  - "https://github.com/apptainer/apptainer-userdocs/blob/main/docker_and_oci.rst"
  - "https://github.com/sylabs/singularity/blob/v3.5.0/internal/app/singularity/registry.go"
examples: "FATAL:   While making image from oci registry: reading manifest latest in quay.io/lab/tool: manifest unknown"
