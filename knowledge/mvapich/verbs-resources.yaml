title: MVAPICH2 could not create its InfiniBand queues
weight: broad
match:
  - Error creating SRQ
  - Failed to create qp for rank
  - phrase: Failed to create QP. Error
    with_any: [mpi_rank, rdma_iba_priv, mvapich]
  - phrase: Couldn't create UD QP
    with_any: [mpi_rank, MPIDI_CH3, mvapich]
  - Error in create UD qp
  - phrase: Failed to alloc pd
    with_any: [rdma_iba, MPIDI_CH3, mpi_rank, mvapich]
  - "Error creating qp on hca {adapter} using rdma_cm"
  - "Failed to create XRC rcv QP"
cause: The adapter refused a queue or protection domain. Usually the job's locked-memory limit is low; otherwise a large job has used up the adapter's queues, or the verbs library does not match the driver.
steps:
  - do: Inside a job, the limit should be `unlimited` and the port active.
    run: ulimit -l; ibv_devinfo
changes:
  - by: admin
    when: it is limited
    do: Set `LimitMEMLOCK=infinity` in the batch daemon's systemd unit, and restart the daemon on drained nodes.
    basis: suggested
  - by: user
    when: only large jobs fail
    do: Run fewer ranks on each node.
    basis: suggested
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
examples: "[cn04:mpi_rank_3][create_srq] src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c:298: Error creating SRQ"
