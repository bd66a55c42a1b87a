title: Singularity Hub does not serve that image
match:
  - "the requested manifest was not found in singularity hub"
  - "the requested image was not found in singularity hub"
  - "no response received from singularity hub"
cause: Singularity Hub takes no new builds, so many `shub://` addresses in older instructions lead nowhere. With no response at all, the node may also lack internet access.
changes:
  - by: user
    do: Try once on a login node. Then use the project's `docker://` image, or build from its definition file.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/client/shub/api.go
examples: "FATAL:   While pulling shub image: the requested manifest was not found in singularity hub"
