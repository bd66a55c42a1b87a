title: The whole node ran out of file handles
match:
  - Too many open files in system
  - "VFS: file-max limit"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
cause: All processes together reached `fs.file-max`, usually because one leaks descriptors.
steps:
  - by: admin
    do: The first number is in use, the last is the limit.
    run: cat /proc/sys/fs/file-nr
changes:
  - by: admin
    do: End the leaking process, or raise `fs.file-max` in `/etc/sysctl.d`.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/sysctl/fs.rst
examples: "kernel: VFS: file-max limit 131072 reached"
