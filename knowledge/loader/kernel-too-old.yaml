title: The program's C library needs a newer kernel
match: "FATAL: kernel too old"
cause: Containers and static binaries bring their own glibc but use the host's kernel, which is older than that glibc supports.
steps:
  - do: See the node's kernel.
    run: uname -r
changes:
  - by: user
    do: Use an image based on an older distribution, rebuild on the cluster, or choose nodes with a newer OS.
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/glibc-2.17/sysdeps/unix/sysv/linux/dl-osinfo.h
examples: "FATAL: kernel too old"
