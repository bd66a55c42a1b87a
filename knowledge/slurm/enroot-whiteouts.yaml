title: enroot cannot convert the image's layers on this file system
match:
  - failed to create opaque ovlfs whiteout
  - failed to create ovlfs whiteout
  - "enroot-aufs2ovlfs: failed to set capabilities"
  - "enroot-mksquashovlfs: failed to"
cause: The import needs overlayfs and extended attributes in its temporary directory, which NFS and most parallel file systems lack, and helper programs with file capabilities.
steps:
  - do: See the file system and the capabilities.
    run: df -T ${ENROOT_TEMP_PATH:-${TMPDIR:-/tmp}}; getcap $(command -v enroot-aufs2ovlfs)
changes:
  - by: user
    do: Use a local disk for the import.
    apply: export ENROOT_TEMP_PATH=/tmp
    basis: suggested
  - by: admin
    when: getcap prints nothing
    do: Install the `enroot+caps` package.
    basis: suggested
sources: https://github.com/NVIDIA/enroot/blob/main/bin/enroot-aufs2ovlfs.c
examples: "enroot-aufs2ovlfs: failed to create opaque ovlfs whiteout: /scratch/tmp/enroot.x/3/etc/: Not supported"
