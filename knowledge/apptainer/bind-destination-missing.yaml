title: The mount point does not exist in the container
match:
  - "Base home directory does not exist within the container"
  - "destination {path} doesn't exist in container"
  - "can't make {path} destination automatically without overlay or underlay"
  - "can't create {path} destination automatically without overlay or underlay"
cause: Apptainer creates missing mount points through an overlay or underlay. It cannot with `--writable`, when the site has turned both off, or inside another bound directory.
changes:
  - by: user
    do: Bind to a directory that exists, such as `/mnt`, or create the mount point in the sandbox or image. Use `--writable-tmpfs` in place of `--writable` if changes need not last.
    basis: suggested
  - by: admin
    do: Allow mount points to be created.
    file: apptainer.conf
    set: enable overlay = yes
    basis: suggested
sources:
  - https://github.com/nf-core/sarek/issues/1397
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/container_linux.go
examples: "FATAL:   container creation failed: while mounting /lustre: destination /lustre doesn't exist in container"
