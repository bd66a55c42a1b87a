title: The container has no shell, or its program cannot be started
match:
  - "a shared library is likely missing in the image"
  - "No runscript and no /bin/sh executable found in container"
  - phrase: "FATAL: exec {program} failed: permission denied"
    with_any: [singularity, apptainer]
  - "No valid /bin/sh in container"
  - "Could not locate /bin/sh inside the container"
cause: "The program's loader or shell is missing from the image, or only root may run it. A missing `/bin/sh` often means that an ordinary directory was taken for a sandbox image."
steps:
  - do: "Check the first argument after the options: it must be the `.sif` file or a sandbox. A space inside a `--bind` list, or an empty variable, puts a data directory in its place."
    run: "apptainer inspect {image}"
changes:
  - by: user
    when: "a data directory was taken for the image"
    do: "Give `--bind` one argument without spaces, as in `apptainer run --bind /data:/data,/out:/out image.sif`."
    basis: suggested
  - by: user
    do: Rebuild the image from a base with a shell and the program's libraries, and install under `/opt` with read and execute rights for everyone.
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/process_linux.go
  - "https://github.com/nipreps/fmriprep/issues/2587"
examples: "FATAL:   exec /opt/tool/run failed: a shared library is likely missing in the image"
