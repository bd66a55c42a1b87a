title: slurmstepd could not start the tasks on a node
weight: broad
match:
  - "task {task} launch failed: Unspecified error"
  - Slurmd could not execve job
  - Slurmd could not set up environment for batch job
  - Slurmd could not set UID or GID
  - Reason=JobLaunchFailure
  - (JobLaunchFailure)
  - "Task launch for {step} failed on node {node}: Unspecified error"
  - "batch script setup failed for job"
  - "_become_user failed"
  - phrase: "slurmstepd return code"
    with_any: [slurmd]
cause: Set-up on the node failed before your program ran, and only the node's log has the reason. Cgroup or plugin errors, an unknown user, a missing file system, and Slurm upgraded under a running slurmd are common.
steps:
  - do: Find the node, and see whether even a trivial job fails there.
    run: srun -w {node} hostname
  - by: admin
    do: Read the first error at that time in the node's slurmd log.
    run: grep error /var/log/slurm/slurmd.log | tail -20
changes:
  - by: user
    do: Resubmit with `--exclude` for that node, and send the administrators the job id, node and time.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/api/step_launch.c
  - https://slurm.schedmd.com/job_reason_codes.html
examples: "srun: error: task 0 launch failed: Unspecified error"
