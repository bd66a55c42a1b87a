title: The file system is in use and cannot be unmounted
match:
  - "umount: {path}: target is busy"
  - "umount: {path}: device is busy"
  - "umount.nfs: {path}: device is busy"
  - "umount.nfs4: {path}: device is busy"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
symptoms:
  - cannot unmount the filesystem although nobody seems to use it
cause: A process has a file or its working directory there, or something is mounted beneath it.
steps:
  - by: admin
    do: List the users and submounts.
    run: fuser -vm {path}; findmnt -R {path}
changes:
  - by: admin
    do: Drain the node, end those processes and unmount again. Reboot if they are stuck in state D.
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/error.c
examples: "umount: /work: target is busy."
