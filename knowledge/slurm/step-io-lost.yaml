title: srun lost its connection to a node of the step
weight: ending
match:
  - aborting, io error with slurmstepd on node
  - Aborting, step missing and io error on node
  - Aborting, io error and missing step on node
  - Aborting, can not test connection to node
  - Cannot communicate with node {index}. Aborting job
  - got error or unexpected eof reading message body
cause: The slurmstepd on one node died or became unreachable. The node crashed, ran out of memory or lost its network. The number is a position in the step's node list, counted from 0.
steps:
  - do: List the nodes, and see whether one is down.
    run: sacct -j {job} -o jobid,state,maxrss,nodelist%40; sinfo -R
changes:
  - by: user
    do: Resubmit, leaving more memory free if use was near the node's size, and send the administrators the job id and time.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/api/step_launch.c
examples: "srun: error: step_launch_notify_io_failure: aborting, io error with slurmstepd on node 3"
