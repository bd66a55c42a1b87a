title: A libfabric transfer failed in the middle of an MPI run
weight: broad
match:
  - OFI poll failed
  - OFI tagged send failed
  - OFI tagged senddata failed
  - OFI tagged inject failed
  - OFI tagged injectdata failed
  - OFI tagged recv failed
  - OFI call tsenddata failed
  - OFI call tinjectdata failed
  - OFI call trecv failed
  - OFI rdma write failed
  - OFI rdma read failed
  - "OFI tagged sendmsg failed"
  - "OFI tagged recvmsg failed"
  - "OFI peek failed"
  - "OFI send failed"
  - "OFI inject failed"
  - "OFI rdma atomicto failed"
  - "OFI rdma cswap failed"
  - "OFI cancel failed"
  - "OFI Counter wait failed"
  - "fi_read failed with code"
  - "OFI tagged sendto failed"
  - "OFI tagged recvfrom failed"
  - "OFI tagged send sync failed"
  - "OFI tagged recv sync failed"
cause: The network layer reported an error, named at the end of the line. Most often the peer rank had already died, for example for lack of memory, or its node or link failed.
steps:
  - do: Look for an earlier crash or out-of-memory kill in another rank, and see whether the same node appears in each failed job.
changes:
  - by: user
    do: Mend that first failure, or leave the node out and report it. Otherwise rerun with `FI_LOG_LEVEL=warn` for the provider's reason.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ofi/errnames.txt
  - https://github.com/ofiwg/libfabric/issues/10072
examples: "MPIDI_OFI_handle_cq_error(1127): OFI poll failed (ofi_events.c:1127:MPIDI_OFI_handle_cq_error:Transport endpoint is not connected)"
