title: Host files are not visible inside the container
weight: warning
match:
  - Error changing the container working directory
  - "failed to set working directory: chdir {path}: no such file"
  - phrase: "Could not chdir to home"
    with_any: [singularity]
  - phrase: "Not mounting current directory"
    with_any: [WARNING]
  - "failed to set working directory: chdir"
  - "WARNING: Could not chdir to home:"
symptoms:
  - singularity says no such file or directory for a file that exists on scratch
  - I cannot see my project directory inside the apptainer container
cause: Only your home, `/tmp`, the current directory and the site's paths are bound by default. Symbolic links to other file systems dangle inside.
steps:
  - do: Find the real path of the data.
    run: readlink -f {path}
changes:
  - by: user
    do: Bind its top directory. In Nextflow, set `apptainer.autoMounts = true` or `singularity.autoMounts = true`.
    file: job script
    add: export APPTAINER_BIND=${APPTAINER_BIND:+$APPTAINER_BIND,}{directory}
    values: {directory: the real path or a parent of it}
    basis: reproduced
    tested_on: Apptainer 1.4
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/bind_paths_and_mounts.rst
examples: "WARNING: Error changing the container working directory. Using '/home/alice' instead: chdir /scratch/alice: no such file or directory"
