title: The host lacks the package tools for this bootstrap
match:
  - "debootstrap is not in PATH"
  - "neither yum nor dnf in path"
  - "rpm database is using a non-standard path"
  - "RPM database is using a weird path"
cause: "`Bootstrap: yum`, `zypper` and `debootstrap` run the host's own package tools, which are missing or belong to another distribution."
changes:
  - by: user
    do: Start from a ready image of that distribution, and drop the `MirrorURL` and `OSVersion` lines.
    file: definition file
    set: "Bootstrap: docker\nFrom: {image}"
    values: {image: "a base image, such as rockylinux:9"}
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/build/sources/conveyorPacker_yum.go
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/build/sources/conveyorPacker_debootstrap.go
examples: "FATAL:   While performing build: conveyor failed to get: neither yum nor dnf in path"
