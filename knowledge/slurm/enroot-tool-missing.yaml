title: A program that enroot needs is not installed
match:
  - "[ERROR] Command not found: mksquashfs"
  - "[ERROR] Command not found: unsquashfs"
  - "[ERROR] Command not found: squashfuse"
  - "[ERROR] Command not found: fuse-overlayfs"
  - phrase: "[ERROR] Command not found: {tool}"
    with_any: [enroot, pyxis]
    unless: [nvidia-container-cli]
cause: enroot needs curl, jq, parallel, zstd and squashfs-tools to import images, and squashfuse and fuse-overlayfs to start one without unpacking it.
steps:
  - do: On the node, see which are present.
    run: which curl jq parallel zstd mksquashfs squashfuse fuse-overlayfs
changes:
  - by: admin
    do: Install the missing package on the compute nodes.
    basis: upstream
  - by: user
    when: only squashfuse or fuse-overlayfs is missing
    do: Unpack the image with `enroot create`, and start it by name.
    basis: suggested
sources:
  - https://github.com/NVIDIA/enroot/blob/main/src/runtime.sh
  - https://github.com/NVIDIA/enroot/blob/main/src/docker.sh
examples: "[ERROR] Command not found: squashfuse"
