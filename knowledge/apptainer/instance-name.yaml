title: The Apptainer instance exists already, or is not on this node
match:
  - phrase: "FATAL: instance {name} already exists"
    with_any: [apptainer, singularity]
  - phrase: "no instance found with name"
    with_any: [apptainer, singularity, "FATAL:"]
  - "A daemon process is already running with this name"
  - "A daemon process is not running with this name"
  - "No instances found with the name(s)"
cause: Instances belong to one user on one node. Another job has taken the name there, or the instance was started elsewhere or ended with its job.
steps:
  - do: See what runs on this node.
    run: apptainer instance list
changes:
  - by: user
    do: Start, use and stop the instance within one job, and put the job's ID in its name.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/instance/instance_linux.go
examples: "FATAL:   no instance found with name db"
