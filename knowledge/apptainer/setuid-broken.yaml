title: The setuid installation of Apptainer is not intact
match:
  - phrase: "must be owned by root"
    with_any: [apptainer.conf, singularity.conf, capability.json, ecl.toml]
  - "starter-suid doesn't have setuid bit set"
  - phrase: "Failed to set effective UID to 0"
  - "failed to resolve session directory"
  - "starter-suid not found, please check your installation"
  - "bin/starter not found, please check your installation"
  - "Singularity is not running with appropriate privileges"
  - "Check installation path is not mounted with 'nosuid'"
  - "Root must own container mount directory"
  - "Installation error, run the following commands as root to fix"
cause: It lies on a `nosuid` file system, was copied without its ownership, or lacks its session directory on this node.
changes:
  - by: admin
    do: Install it from packages on each node, with root owning its configuration and the session directory on local disk.
    basis: suggested
  - by: user
    do: Try `--userns`, which does without setuid.
    basis: suggested
sources: https://github.com/apptainer/apptainer-admindocs/blob/main/installation.rst
examples: "FATAL:   /opt/apptainer/etc/apptainer/apptainer.conf must be owned by root"
