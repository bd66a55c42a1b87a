title: The build directory is on a noexec file system
match: "'noexec' mount option set on"
cause: A build runs programs from the unpacked image, and the temporary or sandbox directory lies on a mount that forbids that. Hardened systems mount `/tmp` so.
steps:
  - do: Look for a local directory whose options lack `noexec`.
    run: findmnt -o TARGET,OPTIONS -T {directory}
changes:
  - by: user
    do: Build there. Singularity's variable is `SINGULARITY_TMPDIR`.
    file: job script
    set: export APPTAINER_TMPDIR={directory}
    values: {directory: a local directory that allows programs to run}
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/build/build.go
examples: "FATAL:   Unable to create build: 'noexec' mount option set on /tmp, temporary root filesystem won't be usable at this location"
