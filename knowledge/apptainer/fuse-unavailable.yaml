title: The image cannot be mounted through FUSE
match:
  - phrase: "fuse: device not found"
    with_any: [squashfuse, fuse-overlayfs, apptainer, singularity]
  - phrase: "failed to open /dev/fuse"
    with_any: [squashfuse, fuse-overlayfs, apptainer, singularity]
  - "squashfuse_ll exited"
  - "squashfuse exited"
  - "squashfuse_ll failed to mount"
  - phrase: "fuse: device not found"
    unless: [AppImage, sshfs, rclone, s3fs, kubelet]
cause: Unprivileged Apptainer mounts images with `squashfuse`. `/dev/fuse` is missing or closed to you, or the mount timed out on slow storage.
steps:
  - do: Expect mode `crw-rw-rw-`.
    run: ls -l /dev/fuse
changes:
  - by: user
    do: Add `--unsquash`, which unpacks the image instead, or copy the image to the node's disk first.
    apply: apptainer exec --unsquash {image} {command}
    basis: suggested
  - by: admin
    do: Load the module on the nodes.
    apply: modprobe fuse
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/image/driver/imagedriver.go
  - https://github.com/containers/podman/blob/main/troubleshooting.md
examples:
  - "FATAL:   container creation failed: image driver mount failure: image driver squashfuse_ll instance exited with error: squashfuse_ll exited: fuse: device not found, try 'modprobe fuse' first"
  - "fuse: device not found, try 'modprobe fuse' first"
