title: The node lacks squashfs support or tools
match:
  - "squashfs filesystem seems not enabled and/or supported by your kernel"
  - "mksquashfs\": executable file not found"
  - "unsquashfs\": executable file not found"
  - "while searching for mksquashfs"
  - "could not extract squashfs data, unsquashfs not found"
  - "You must install squashfs-tools"
cause: The kernel module is missing or blocked by a hardening rule, or `squashfs-tools` is not installed or not on `PATH`.
changes:
  - by: admin
    do: Install `squashfs-tools`. If the kernel module must stay blocked, use the non-setuid Apptainer with `squashfuse`.
    basis: suggested
  - by: user
    do: If `/usr/sbin/mksquashfs` exists, add `/usr/sbin` to `PATH`.
    basis: suggested
sources:
  - "https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/container_linux.go"
  - "https://github.com/sylabs/singularity/blob/2.6.1/libexec/cli/build.exec.in"
examples: "FATAL:   container creation failed: squashfs filesystem seems not enabled and/or supported by your kernel"
