title: The device to mount does not exist on this node
match:
  - "special device {device} does not exist"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
cause: Disk names differ between nodes and boots, or the disk or LUN has not appeared. For a network share, the type is missing, so `mount` took it for a disk.
steps:
  - do: List the disks with their labels.
    run: lsblk -f
changes:
  - by: admin
    do: Name the disk by `LABEL=` or `UUID=` in `/etc/fstab`, with `nofail` if some nodes lack it. Give a network share its type.
    basis: suggested
sources: https://github.com/util-linux/util-linux/blob/master/libmount/src/context_mount.c
examples: "mount: /local: special device /dev/nvme1n1 does not exist."
