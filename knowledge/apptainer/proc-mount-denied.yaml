title: The container may not mount /proc
match: "can't mount proc filesystem to"
cause: Apptainer is itself inside a container that hides parts of `/proc`, so the kernel refuses a fresh mount for a new PID namespace.
changes:
  - by: user
    do: Drop `--pid` and `--containall`, or run Apptainer directly on the node.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/container_linux.go
examples: "FATAL:   container creation failed: mount proc->/proc error: can't mount proc filesystem to /proc: operation not permitted"
