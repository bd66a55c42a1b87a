title: Apptainer skipped a bind and went on
weight: warning
match:
  - "skipping mount of {path}: stat {again}: no such file or directory"
  - "Non existent bind point (directory) in container"
  - "Non existent bind point (file) in container"
  - phrase: "Skipping mount {path} [{kind}]: {destination} doesn't exist in container"
    unless: [resolv.conf]
cause: A path that is bound by default is missing on this node or in the image. The container runs without it, which matters only if your files lie there.
changes:
  - by: user
    do: If you need that path, bind its real location to a directory that the image has, as in `--bind /real/path:/mnt`.
    basis: suggested
  - by: admin
    do: Mount it on the node, or remove its `bind path` line from `apptainer.conf`.
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/container_linux.go
  - https://github.com/sylabs/singularity/blob/2.6.1/src/lib/runtime/mounts/binds/binds.c
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/util/fs/layout/layer/overlay/overlay_linux.go
examples: "WARNING: skipping mount of /archive: stat /archive: no such file or directory"
