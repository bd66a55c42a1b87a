title: Apptainer cannot read its configuration file
match:
  - phrase: "couldn't parse configuration file {path}"
    with_any: [apptainer.conf, singularity.conf]
cause: The file is missing from this node's image, the installation was moved from the prefix that it was built for, or a line has a bad value.
steps:
  - do: The end of the message tells which. See whether the file is there.
    run: ls -l {path}
changes:
  - by: admin
    do: Restore or correct the file, or reinstall for the path where it now lives.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/cmd/internal/cli/apptainer.go
examples: "FATAL:   While initializing: couldn't parse configuration file /etc/apptainer/apptainer.conf: open /etc/apptainer/apptainer.conf: no such file or directory"
