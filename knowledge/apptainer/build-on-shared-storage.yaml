title: The image cannot be unpacked on this file system
match:
  - phrase: "operation not permitted"
    with_any: [packer failed to pack, error unpacking rootfs]
  - phrase: "operation not supported"
    with_any: [packer failed to pack, error unpacking rootfs]
symptoms:
  - apptainer sandbox build fails on Lustre or NFS but works in /tmp
cause: Unpacking sets ownership, hard links and extended attributes that NFS, Lustre, GPFS and BeeGFS may refuse.
changes:
  - by: user
    do: Unpack on a local disk, and copy the finished SIF to shared storage.
    apply: export APPTAINER_TMPDIR={directory}
    values: {directory: a folder on the node's own disk}
    basis: suggested
sources: https://github.com/apptainer/apptainer-admindocs/blob/main/installation.rst
examples: "FATAL:   While performing build: packer failed to pack: while unpacking tmpfs: error unpacking rootfs: link /beegfs/a /beegfs/b: operation not permitted"
