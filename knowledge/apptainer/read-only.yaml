title: The program writes inside the read-only image
match:
  - phrase: "Read-only file system"
    with_any: [apptainer exec, singularity exec, apptainer run, singularity run, apptainer shell, singularity shell]
  - "no SIF writable overlay partition found"
symptoms:
  - cannot write or pip install inside my singularity container
  - container that writes to its own directories works in docker but not apptainer
cause: A SIF image cannot be changed, unlike a Docker container. The path is inside the image, or is a host path that was not bound.
changes:
  - by: user
    do: Bind a writable directory over that path. For small throw-away files use `--writable-tmpfs`; for lasting ones, an `--overlay`.
    file: job script
    add: export APPTAINER_BIND=${APPTAINER_BIND:+$APPTAINER_BIND,}{writable_directory}:{inner_directory}
    values: {writable_directory: one of yours on the host, inner_directory: where the program writes in the container}
    basis: reproduced
    tested_on: Apptainer 1.4
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/persistent_overlays.rst
examples: "$ apptainer exec tool.sif tool --init\nmkdir: cannot create directory '/opt/tool/db': Read-only file system"
