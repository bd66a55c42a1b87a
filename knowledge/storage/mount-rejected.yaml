title: The kernel rejected the mount
weight: broad
match: wrong fs type, bad option, bad superblock on
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, bad superblock on cgroup, bad superblock on overlay, service docker, WSL]
gives_way_to: [nfs/*, lustre/*, beegfs/*, gpfs/*, apptainer/*]
cause: "For a network share, the node usually lacks the mount helper (`nfs-utils`, `cifs-utils`). For a disk, it is unformatted or of another type, an option is wrong, or the file system is damaged."
steps:
  - by: admin
    do: The kernel log gives the real reason; `lsblk` shows what each disk holds.
    run: dmesg -T | tail; lsblk -f
changes:
  - by: admin
    do: Install the helper in the node image, or correct the device, type and options in `/etc/fstab`. Do not format a disk that may hold data.
    basis: suggested
sources: https://github.com/util-linux/util-linux/blob/master/libmount/src/context_mount.c
examples: "mount: /local: wrong fs type, bad option, bad superblock on /dev/sdb1, missing codepage or helper program, or other error."
