title: XDG_RUNTIME_DIR points to a directory that the job does not have
match:
  - "XDG_RUNTIME_DIR directory \"{path}\" is not owned by the current user"
  - "mkdir /run/user/{uid}: permission denied"
  - "Permission denied: '/run/user/{uid}'"
  - phrase: "stat /run/user/{uid}: no such file or directory"
    with_any: [podman, apptainer, singularity]
  - "XDG_RUNTIME_DIR is pointing to a path which is not writable"
cause: "`/run/user/UID` is made at login. A batch job inherits the variable but not the directory, which Podman, Apptainer and older Jupyter then fail to use."
changes:
  - by: user
    do: Give the job a private one.
    file: job script
    add: export XDG_RUNTIME_DIR=$(mktemp -d)
    basis: suggested
sources: https://github.com/containers/podman/blob/main/troubleshooting.md
examples:
  - "Error: creating tmpdir: mkdir /run/user/20417: permission denied"
  - "WARN[0000] XDG_RUNTIME_DIR is pointing to a path which is not writable. Most likely podman will fail."
