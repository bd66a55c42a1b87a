title: The image could not be unpacked to a temporary directory
match: "root filesystem extraction failed"
cause: Apptainer unpacks an image when it cannot mount it, or builds from it. The temporary directory is too small, `unsquashfs` hit a limit on threads or memory, or the image is damaged.
steps:
  - do: Compare the free space with about three times the image's size.
    run: df -h ${APPTAINER_TMPDIR:-${TMPDIR:-/tmp}}
changes:
  - by: user
    do: Use a larger directory (`SINGULARITY_TMPDIR` for Singularity), or the site's own Apptainer, which may mount the image instead.
    file: job script
    add: export APPTAINER_TMPDIR={directory}
    values: {directory: a large folder on local disk}
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/launch/launcher_linux.go
examples: "FATAL:   while extracting tool.sif: root filesystem extraction failed: extract command failed: exit status 1"
