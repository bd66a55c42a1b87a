title: The container could not be created or fetched
role: fallback
match:
  - "FATAL: container creation failed"
  - "While making image from oci registry"
  - "FATAL: While performing build"
  - "Failed to pull singularity image"
  - "While pulling image from oci registry"
  - "FATAL: Unable to handle {uri} uri"
  - "Unable to push image to oci registry"
cause: Apptainer chains its errors, and the last clause of the line is the reason.
steps:
  - do: Repeat it by hand on the same node, and paste the last lines.
    run: apptainer --debug exec {image} true
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/container_linux.go
examples: "FATAL:   container creation failed: mount hook function failure"
