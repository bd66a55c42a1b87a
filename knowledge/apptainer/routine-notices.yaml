title: Apptainer prints a routine notice
role: harmless
match:
  - "required more than 50 ({count}) bind mounts"
  - "is set, but APPTAINER{name} is preferred"
  - "cleanup by system administrator is not complete"
  - "gocryptfs not found, will not be able to use gocryptfs"
  - "fuse2fs not found, will not be able to mount EXT3"
  - "ignoring (usually) harmless EPERM on setxattr"
  - "mount option set on {path}, it could be a source of failure during build process"
  - "User not listed in /etc/subuid, trying root-mapped namespace"
  - "/etc/resolv.conf doesn't exist in container"
  - "passwd file doesn't exist in container, not updating"
  - phrase: "by system administrator is not complete"
    with_any: [migration]
  - phrase: "as environment variable will not be supported in the future"
    with_any: [apptainer, singularity]
  - "overlaps container CWD"
  - "Only pulls of public images will succeed"
  - "ignoring ENOTSUP on setxattr"
  - phrase: "Tini is not running as PID 1"
    with_any: [apptainer, singularity]
  - "Parameters to shell command are ignored"
  - "group file doesn't exist in container, not updating"
  - "The --fix-perms option modifies the filesystem permissions"
  - "Ignored xattrs in archive: underlying filesystem doesn't support them"
cause: These lines are about optional features, older variable names or files that a small image lacks. They do not stop the container. If it failed, look for a line that starts with `FATAL`; `apptainer --silent` hides the rest.
sources:
  - https://github.com/epi2me-labs/wf-pore-c/issues/20
  - https://github.com/apptainer/apptainer-userdocs/blob/main/singularity_compatibility.rst
  - https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Supplementary/NVIDIA_Containers.md
  - https://github.com/UPPMAX/UPPMAX-documentation/blob/main/docs/software/create_singularity_container_from_a_singularity_script_using_remote_builder.md
  - https://github.com/rug-cit-hpc/league-of-robots/blob/develop/roles/online_docs/templates/mkdocs/docs/apptainer.md
  - https://github.com/apptainer/apptainer-userdocs/blob/main/docker_and_oci.rst
examples:
  - "INFO:    underlay of /etc/localtime required more than 50 (88) bind mounts"
  - "WARNING: /usr/local/etc/singularity/ exists, migration to apptainer by system administrator is not complete"
  - "WARNING: DEPRECATED USAGE: Forwarding SINGULARITYENV_TMPDIR as environment variable will not be supported in the future, use APPTAINERENV_TMPDIR instead"
  - "WARNING: Bind mount '/home/alice => /home/alice' overlaps container CWD /home/alice/run, may not be available"
  - "WARNING: Authentication token file not found : Only pulls of public images will succeed"
  - "warn xattr{etc/gshadow} ignoring ENOTSUP on setxattr \"user.rootlesscontainers\""
  - "$ apptainer run lab.sif\n[WARN  tini (4410)] Tini is not running as PID 1 ."
