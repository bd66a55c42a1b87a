title: The allocated nodes never became ready
weight: broad
match:
  - Something is wrong with the boot of the nodes
  - phrase: Nodes {nodes} are still not ready
    with_any: [srun, salloc]
  - JobState=BOOT_FAIL
symptoms:
  - slurm job stuck in CF configuring state
  - salloc hangs at Waiting for resource configuration
  - srun waits many minutes for its nodes to boot and become ready
  - slurm job has nodes allocated but sits configuring before it runs
  - job shows CF in squeue for ten minutes before running
cause: The job got nodes that had to boot, power up or run a prolog, and they did not finish in time. In a cloud, the instances usually failed to launch or to start slurmd.
steps:
  - do: See the nodes' state; `#` means powering up.
    run: sinfo -N -o '%N %T %E'
  - by: admin
    do: Read the log of the `ResumeProgram` and the node's slurmd log, and compare the boot time with `ResumeTimeout`.
changes:
  - by: user
    do: Try again or use another partition, and send the administrators the job id and nodes.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/allocate.c
examples: "srun: error: Nodes cloud-01 are still not ready\nsrun: error: Something is wrong with the boot of the nodes."
