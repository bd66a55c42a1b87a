title: The program exists in the image but cannot be started
match:
  - "a shared library is likely missing in the image"
  - "No runscript and no /bin/sh executable found in container"
  - phrase: "FATAL: exec {program} failed: permission denied"
    with_any: [singularity, apptainer]
  - "No valid /bin/sh in container"
  - "Could not locate /bin/sh inside the container"
cause: Its loader or shell is missing from the image, or only root may run it. Apptainer runs as you, whereas Docker images often assume root.
changes:
  - by: user
    do: Rebuild the image from a base with a shell and the program's libraries, and install under `/opt` with read and execute rights for everyone.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/process_linux.go
examples: "FATAL:   exec /opt/tool/run failed: a shared library is likely missing in the image"
