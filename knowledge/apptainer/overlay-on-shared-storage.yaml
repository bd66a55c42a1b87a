title: A directory overlay cannot lie on this file system
match:
  - "setup of overlay upper dir failed"
  - "filesystem incompatible as overlay"
  - "Consider using a different overlay upper layer filesystem type"
cause: The writable layer of an overlay needs features that NFS, Lustre and GPFS lack, or the directory is not writable by you.
changes:
  - by: user
    do: Use an overlay image file, which may lie anywhere, and pass it with `--overlay`.
    apply: apptainer overlay create --size 1024 overlay.img
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/container_linux.go
examples: "FATAL:   container creation failed: setup of overlay upper dir failed: /lustre/ov is not writable"
