title: The build has neither subordinate IDs nor the fakeroot command
match:
  - "while copying pseudo devices"
  - phrase: "fakeroot command not found"
    with_any: [While performing build, operation not permitted]
  - "Cannot start any kind of fake root"
  - "you must be root to build with debootstrap"
  - "yum bootstrap is unlikely to work without root"
cause: With only your own ID mapped to root, a build cannot create device files or give files to other users, as package managers do.
steps:
  - do: No output from either confirms it.
    run: command -v fakeroot; grep "^$USER:" /etc/subuid
changes:
  - by: user
    do: "Start from a ready image (`Bootstrap: docker`), or build on a machine where you have root and copy the SIF."
    basis: suggested
  - by: admin
    do: Install the `fakeroot` package on the build nodes, or give the user a range with `apptainer config fakeroot --add USER`.
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/cmd/internal/cli/build_linux.go
  - https://github.com/apptainer/apptainer/issues/2190
examples: "INFO:    fakeroot command not found\nFATAL:   While performing build: while running engine: exit status 100"
