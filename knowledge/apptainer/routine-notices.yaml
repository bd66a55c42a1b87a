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
cause: These lines are about optional features, older variable names or files that a small image lacks. They do not stop the container. If it failed, look for a line that starts with `FATAL`; `apptainer --silent` hides the rest.
sources: https://github.com/epi2me-labs/wf-pore-c/issues/20
examples: "INFO:    underlay of /etc/localtime required more than 50 (88) bind mounts"
