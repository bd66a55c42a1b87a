title: TMPDIR is too long for a Unix socket
match: "AF_UNIX path too long"
cause: "`multiprocessing` makes its sockets under `TMPDIR`, and their paths may have about 107 characters. Schedulers often set a long one."
changes:
  - by: user
    do: Set a short one, after the launcher if that sets its own.
    file: job script
    set: export TMPDIR=/tmp
    basis: upstream
sources: https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: "OSError: AF_UNIX path too long"
