title: A node is running a job that the controller does not expect
weight: warning
match:
  - Orphan {job...} reported on node {node}
  - Registered PENDING {job...} on node {node}
  - "is non-running slurmctld and slurmd out of sync"
cause: The job was ended or requeued while the node was out of touch, or the controller lost its state. Slurm now kills the leftover.
steps:
  - do: See whether the job was requeued or failed.
    run: sacct -D -j {job} -o JobID,State,Start,End,NodeList
changes:
  - by: admin
    do: Find why the node or controller was away. If many nodes report this after a restart, check that `StateSaveLocation` was mounted.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
examples:
  - "error: Orphan StepId=812.batch reported on node cn04"
