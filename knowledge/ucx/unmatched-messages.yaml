title: Messages or requests were still pending when UCX shut down
weight: warning
match:
  - unexpected tag-receive descriptor
  - was not returned to mpool
  - phrase: "pending operations were not flushed"
    with_any: ["UCX WARN", "ucp_worker.c"]
  - phrase: "canceling user pending request"
    with_any: ["UCX WARN", "mm_ep.c"]
  - phrase: "cancelling user pending request"
    with_any: ["UCX WARN", "uct_iface.c"]
  - "send ops were not released"
cause: Something was sent and never received, or a request was never completed, before MPI_Finalize. It is harmless to a finished run, but points to a small bug in the program, or follows an abort.
changes:
  - by: user
    do: Match every send with a receive, and call MPI_Wait on every request before MPI_Finalize.
    basis: suggested
  - by: user
    when: the code is not yours
    do: Hide UCX's warnings.
    file: job script
    set: export UCX_LOG_LEVEL=error
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucs/datastruct/mpool.c
  - https://github.com/sourceryinstitute/OpenCoarrays/issues/780
examples: "mpool.c:55 UCX  WARN  object 0x1c2a40 was not returned to mpool ucp_requests"
