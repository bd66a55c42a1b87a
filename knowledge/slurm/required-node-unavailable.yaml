title: The nodes that the job needs are down, drained or reserved
weight: broad
match:
  - Required node not available (down, drained or reserved)
  - Nodes required for job are DOWN, DRAINED
  - reserved for jobs in higher priority partitions
  - ReqNodeNotAvail, UnavailableNodes
  - ReqNodeNotAvail, May be reserved for other job
  - ReqNodeNotAvail
cause: No suitable node can be had now. They are out of service, inside a reservation that the job would run into, or kept for a partition of higher priority. The job stays queued and starts when they return.
steps:
  - do: See which nodes are out, and why. If none is, the job is only waiting its turn.
    run: sinfo -R
  - do: Look for a reservation that begins before the job could end.
    run: scontrol show reservation
changes:
  - by: user
    do: Wait, drop `--nodelist`, shorten `--time` to end before the reservation, or use another partition.
    basis: suggested
  - by: admin
    when: the node is drained or down and its fault is mended
    apply: scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_scheduler.c
examples:
  - "srun: Required node not available (down, drained or reserved)"
  - "5512 gpu train alice PD 0:00 1 (ReqNodeNotAvail, UnavailableNodes:gpu[01-02])"
