title: The adapter shut down a queue after an illegal operation
weight: broad
match:
  - local work queue catastrophic error
  - invalid request local work queue error
  - local access violation work queue error
  - SRQ catastrophic error
  - IBV_EVENT_QP_FATAL
  - IBV_EVENT_QP_ACCESS_ERR
  - IBV_EVENT_QP_REQ_ERR
gives_way_to: [openmpi/openib-network-event]
cause: An access violation or invalid request means that a peer addressed memory that is not, or no longer, registered here, often because this process was exiting. A catastrophic error points to the library or the adapter.
steps:
  - do: Find the job's first error, and see whether the same node appears in every failed job.
changes:
  - by: user
    do: Mend that first error, and keep buffers and windows until all transfers to them have completed.
    basis: suggested
  - by: admin
    when: it follows one node
    do: Read `dmesg` there for adapter errors, and update the firmware.
    basis: suggested
sources: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/enum_strs.c
examples: "mlx5_0: got async event: local access violation work queue error"
