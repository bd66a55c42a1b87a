title: Apptainer cannot set up its own cgroup in a job
match:
  - "while applying cgroups config"
  - phrase: "DBUS_SESSION_BUS_ADDRESS is not set"
    with_any: [apptainer, singularity, cgroups]
cause: Options such as `--memory` and `--cpus` need cgroups v2 and a systemd user session, which batch jobs lack.
changes:
  - by: user
    do: Drop those options, and let the scheduler enforce the job's limits.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/cgroups/util.go
examples: "FATAL:   container creation failed: while applying cgroups config: rootless cgroups requires cgroups v2"
