title: The command is not in the container's PATH
match:
  - "FATAL: \"{command}\": executable file not found in $PATH"
  - phrase: "executable file not found in $PATH"
    with_any: [apptainer, singularity]
    unless: [mksquashfs, unsquashfs, newuidmap, squashfuse]
  - "/.singularity.d/actions/exec: {line}: exec: {command}: not found"
gives_way_to: htcondor/executable-not-in-container
symptoms:
  - tool is on the PATH under docker but missing under apptainer exec
cause: The image lacks the program, or puts it on `PATH` only through an entry point or `.bashrc`, which `exec` does not run. Host modules do not apply inside.
steps:
  - do: Look around inside.
    run: apptainer shell {image}
changes:
  - by: user
    do: Use its full path, or `apptainer run` to go through the entry point. In your own image, install it outside `/root` and set `PATH` in `%environment`.
    basis: suggested
  - by: user
    when: "the program is on the host"
    do: "Bind its directory with `--bind` and give the full path. A script that exists but is reported missing has a `#!` line that the image cannot satisfy."
    basis: suggested
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/docker_and_oci.rst
examples: "FATAL:   \"Rscript\": executable file not found in $PATH"
