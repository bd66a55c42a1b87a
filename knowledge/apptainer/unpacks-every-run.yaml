title: The image is unpacked at every start
weight: warning
match:
  - "Converting SIF file to temporary sandbox"
  - "squashfuse not found, will not be able to mount SIF"
symptoms: my singularity container takes minutes to start and fills /tmp
cause: This installation cannot mount images, so it copies the whole image to a temporary directory each time.
changes:
  - by: admin
    do: Install `squashfuse` and FUSE on the nodes.
    basis: suggested
  - by: user
    do: Use the site's Apptainer, or unpack once with `apptainer build --sandbox DIR IMAGE` and run that.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/launch/launcher_linux.go
examples: "INFO:    Converting SIF file to temporary sandbox..."
