title: The container cannot be made writable that way
match:
  - "cannot use --overlay in conjunction with --writable"
  - "you can't specify more than one writable overlay"
  - "you can't specify --writable-tmpfs with another writable overlay"
  - "for writing, you don't have write permissions"
  - "Unable to open squashfs image in read-write mode"
cause: A container has one writable layer at most, and `--writable` needs write access to the image or sandbox itself.
changes:
  - by: user
    do: Choose one of `--writable` on your own sandbox, `--writable-tmpfs`, or one overlay. Add further overlays as `--overlay FILE:ro`.
    basis: upstream
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/prepare_linux.go
examples: "FATAL:   cannot use --overlay in conjunction with --writable"
