title: Packing the image used too many threads or too much memory
match:
  - phrase: "FATAL ERROR:Failed to create thread"
    with_any: [squashfs]
  - "while creating squashfs: create command failed: signal: killed"
  - "mksquashfs command failed: signal: killed"
symptoms:
  - singularity pull hangs at creating SIF file
  - apptainer build gets killed on the login node
cause: "`mksquashfs` sizes itself for the whole node and ran into the limits of the login node or job."
changes:
  - by: user
    do: Pull or build in a job with 16 GB or more, and keep `APPTAINER_TMPDIR` off memory-backed `/tmp`.
    basis: suggested
  - by: admin
    do: Cap it.
    file: apptainer.conf
    set: |
      mksquashfs procs = 4
      mksquashfs mem = 2G
    basis: upstream
sources:
  - https://github.com/ncbi/pgap/issues/96
  - https://github.com/apptainer/apptainer/blob/main/pkg/util/apptainerconf/config.go
examples: "FATAL:   While performing build: while creating squashfs: create command failed: signal: killed"
