title: MVAPICH2 could not create a shared-memory window
match:
  - Shared memory window cannot be created
  - phrase: "node_comm_ptr != NULL"
    with_any: [ch3_win_fns.c]
cause: MVAPICH2 2.x keeps shared-memory state for a limited number of communicators. Beyond it, 2.3 warns and uses a slower window, while 2.2 can stop on an assertion.
changes:
  - by: user
    do: Raise the limit, and free communicators and windows that are no longer needed.
    file: job script
    set: export MV2_SHMEM_COLL_NUM_COMM=128
    basis: upstream
  - by: admin
    when: the assertion remains
    do: Upgrade to MVAPICH2 2.3 or newer.
    basis: suggested
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/rdma/ch3_win_fns.c
  - https://github.com/sourceryinstitute/OpenCoarrays/issues/312
examples: "[WARNING] Shared memory window cannot be created, for better performance, please consider increasing the value of MV2_SHMEM_COLL_NUM_COMM (current value 32)"
