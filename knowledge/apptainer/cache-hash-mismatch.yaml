title: The downloaded image does not match its checksum
match:
  - "cached file hash({found}) and expected hash({expected}) does not match"
  - "image file size({a}) and expected size({b}) does not match"
  - "image file hash({a}) and expected hash({b}) does not match"
  - "image received is not the right size"
cause: The copy in Apptainer's cache is incomplete or damaged, which is seen most with a cache on shared storage.
steps:
  - do: Check that the cache's file system and your quota have room.
    run: df -h ${APPTAINER_CACHEDIR:-$HOME}
changes:
  - by: user
    do: Repeat the pull or build with `--disable-cache`, or set `APPTAINER_CACHEDIR` to a directory on local disk.
    basis: reported
sources:
  - https://github.com/olcf/olcf-user-docs/blob/master/software/containers_on_frontier.rst
examples: "FATAL: While performing build: conveyor failed to get: cached file hash(sha256:1f3a) and expected hash(sha256:9bc2) does not match"
