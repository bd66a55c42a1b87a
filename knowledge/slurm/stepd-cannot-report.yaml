title: The node could not report a task's start or end
weight: broad
match:
  - Failed to send MESSAGE_TASK_EXIT
  - Failed to send RESPONSE_LAUNCH_TASKS
  - failed sending step completion message directly to slurmctld
  - Unable to send job complete message
gives_way_to: [slurm/job-cancelled, slurm/task-killed, slurm/controller-unreachable]
cause: Task messages go to the ports that srun opened, and completion messages to slurmctld. Either srun had already been killed, the controller was down, or a firewall blocks the way back from the node.
steps:
  - do: If srun was interrupted or its terminal closed, the line is only an after-effect. Otherwise see whether a trivial step hangs too.
    run: scontrol ping; srun -t 1 hostname
changes:
  - by: admin
    when: every srun hangs
    do: Fix srun's ports, and allow that TCP range from the nodes to the submitting hosts.
    file: slurm.conf
    set: SrunPortRange=60001-63000
    apply: scontrol reconfigure
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/mgr.c
examples: "[812.0] error: Failed to send MESSAGE_TASK_EXIT: Connection refused"
