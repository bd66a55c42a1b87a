title: Gaussian ran out of disk space
match:
  - phrase: "Erroneous write"
    with_any: [g_write, g09, g16, Error termination, file extend]
  - "Erroneous write. Write {written} instead of"
  - "Write error in NtrExt1"
cause: Its read-write or checkpoint file filled the disk or your quota. Killed jobs leave their scratch files behind.
steps:
  - do: Check the space in the job, and your quota there.
    run: df -h $GAUSS_SCRDIR .
changes:
  - by: user
    do: Remove the `Gau-*` files of ended jobs, and use a larger directory.
    file: job script
    set: export GAUSS_SCRDIR={directory}
    values: {directory: an existing folder on scratch or a large local disk}
    basis: suggested
sources: https://github.com/ReactionMechanismGenerator/ARC/blob/main/arc/job/trsh.py
examples: "Write error in NtrExt1"
