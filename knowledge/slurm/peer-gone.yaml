title: A Slurm daemon replied to a client that had already left
weight: warning
match:
  - Unexpected missing socket error
  - phrase: Transport endpoint is not connected
    with_any:
      - slurm_send_node_msg
      - slurm_msg_sendto
      - slurm_receive_msg
      - slurm_receive_msgs
  - Connection is stale, discarding RPC
cause: "The other side closed the connection first: a command was interrupted, or it gave up waiting. Occasional lines are harmless; floods mean that the daemon answers too slowly or authentication fails."
steps:
  - do: Look for a long agent queue or one user's heavy polling.
    run: sdiag
changes:
  - by: admin
    do: If they come in floods, deal with the error logged just before them, or reduce the load and raise `MessageTimeout`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/proc_req.c
examples:
  - "error: slurm_send_node_msg: [socket:[48211]] slurm_bufs_sendto(msg_type=SRUN_JOB_COMPLETE) failed: Unexpected missing socket error"
