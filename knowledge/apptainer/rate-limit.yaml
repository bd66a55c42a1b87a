title: The registry is limiting pulls from this cluster
match:
  - phrase: "toomanyrequests"
    with_any: [apptainer, singularity, oci registry, conveyor, Unable to handle docker]
cause: All nodes share one outside address, and each `docker://` run contacts the registry.
changes:
  - by: user
    do: Pull once to a SIF file and use that in jobs. Logging in with `apptainer registry login` raises the limit.
    basis: suggested
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/docker_and_oci.rst
examples: "FATAL:   Unable to handle docker://ubuntu uri: toomanyrequests: You have reached your pull rate limit."
