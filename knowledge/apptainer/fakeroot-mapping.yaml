title: Your account has no subordinate ID range for fakeroot
match:
  - "no mapping entry found in /etc/subuid"
  - "no mapping entry found in /etc/subgid"
  - "could not use fakeroot"
  - "newuidmap was not found in PATH"
  - "setgroups {id} failed - setgroups"
  - "seteuid {id} failed - seteuid"
  - "setegid {id} failed - setegid"
  - "unpacking of archive failed on file {file}: cpio: chown"
  - "your fakeroot mapping has been disabled by the administrator"
  - "required with fakeroot and unprivileged installation"
  - "must be owned by the root user to setup fakeroot ID mappings"
  - "'newuidmap' execution failed"
  - "'newgidmap' execution failed"
  - "mapping entries for user {user} found in {file} but all with a"
unless: [Dockerfile, failed to solve, buildkit, dockerd, kubelet]
cause: Full `--fakeroot` needs a range for you in `/etc/subuid` and `/etc/subgid`, and the `newuidmap` tool.
steps:
  - do: No output means that you have no range.
    run: grep -e "^$USER:" -e "^$(id -u):" /etc/subuid
changes:
  - by: user
    do: Use Apptainer 1.1 or later, which builds without a range, or build elsewhere and copy the SIF.
    basis: suggested
  - by: admin
    do: Add a range on the nodes where people build.
    apply: apptainer config fakeroot --add {user}
    basis: upstream
sources:
  - https://github.com/apptainer/apptainer-admindocs/blob/main/user_namespace.rst
  - https://github.com/hpc/charliecloud/blob/master/doc/ch-image.rst
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/fakeroot/fakeroot.go
examples:
  - "FATAL:   could not use fakeroot: no mapping entry found in /etc/subuid for alice"
  - "E: setgroups 65534 failed - setgroups (1: Operation not permitted)"
  - "error: unpacking of archive failed on file /usr/bin/write;6a01: cpio: chown"
