title: A Lustre server evicted this client
match:
  - This client was evicted by
  - dirty page discard
  - phrase: Cannot send after transport endpoint shutdown
    unless: [rbd, ceph]
  - Evicted from {target} (at {nid}) after server handle changed
symptoms:
  - jobs get I/O errors after lustre evictions
  - Lustre clients keep getting evicted under load
  - jobs get random I/O errors on Lustre on one node, then it recovers
cause: The client did not answer a server in time, so its locks and unwritten data were dropped. Open files return errors and recent writes may be lost.
steps:
  - do: "See whether it has reconnected: `FULL` is healthy."
    run: lctl get_param osc.*.state mdc.*.state | grep current_state
  - by: admin
    do: Find the reason in the server's log. One client points to its network or memory; many point to the server.
    run: journalctl -k | grep -i evict
changes:
  - by: user
    do: Rerun the job, and do not trust files written at that time. Send the administrators the node and time.
    basis: suggested
  - by: admin
    do: Mend the link errors or memory pressure on the client. Remount if it does not reconnect.
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/import.c
  - https://github.com/lustre/lustre-release/blob/master/lustre/llite/llite_lib.c
examples: "LustreError: 167-0: work-OST0003-osc-ffff88: This client was evicted by work-OST0003; in progress operations will fail."
