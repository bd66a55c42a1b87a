title: Apptainer's temporary or cache directory is not usable here
match:
  - "failed to create build parent dir"
  - "Failed to create an image cache handle"
  - "failed initializing caching directory"
  - "could not create temporary sandbox"
cause: "`APPTAINER_TMPDIR`, `APPTAINER_CACHEDIR` or `TMPDIR` names a directory that does not exist or is not writable on this node, often one inherited from another job."
steps:
  - do: See what they are in the job.
    run: env | grep -e TMPDIR -e CACHEDIR
changes:
  - by: user
    do: Create the directory with `mkdir -p` in the job before the first container command.
    file: job script
    add: mkdir -p "${APPTAINER_TMPDIR:-$TMPDIR}"
    basis: reproduced
    tested_on: Apptainer 1.4
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/build_env.rst
examples: "FATAL:   Unable to create build: failed to create build parent dir: stat /local/4411: no such file or directory"
