title: A setuid instance cannot start while /proc hides processes
match: "hidepid option set on /proc mount"
cause: The node mounts `/proc` with `hidepid`, which the setuid mode of `instance start` does not support.
changes:
  - by: user
    do: Add `--userns`, or run the service with `apptainer exec` in the background of your job.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/launch/launcher_linux.go
examples: "FATAL:   hidepid option set on /proc mount, require 'hidepid=0' to start instance with setuid workflow"
