title: The GPFS command needs the right device or fileset name
match:
  - is not known to the GPFS cluster
  - No quota enabled file system found
  - no such fileset in quota enabled file systems
cause: GPFS commands take the device name, not the mount point, and remote file systems must be named explicitly.
steps:
  - do: The source column holds the device name.
    run: findmnt -t gpfs
changes:
  - by: user
    do: Name the device; for a project quota add `-j` and the fileset.
    apply: /usr/lpp/mmfs/bin/mmlsquota --block-size auto {device}
    basis: suggested
sources: https://github.com/olcf/olcf-user-docs/blob/master/data/index.rst
examples: "mmlsquota: File system work2 is not known to the GPFS cluster."
