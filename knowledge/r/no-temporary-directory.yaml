title: R cannot create its temporary directory
match: "cannot create 'R_TempDir'"
cause: The temporary file system is full, or is read-only in this container.
changes:
  - by: user
    do: Name a writable directory with room, and bind it if you use a container.
    file: job script
    set: export TMPDIR={directory}
    values: {directory: an existing folder of yours on scratch}
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/main/sysutils.c
examples: "Fatal error: cannot create 'R_TempDir'"
