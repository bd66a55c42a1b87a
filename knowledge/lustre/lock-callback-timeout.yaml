title: A client did not give back a Lustre lock in time
match:
  - lock callback timer expired after
  - was evicted due to a lock blocking callback
  - was evicted due to a lock completion callback
  - was evicted due to a lock glimpse callback
  - failed to reply to blocking AST
  - phrase: "evicting client at {nid} ns:"
    with_any: [Lustre, LNet]
  - "was evicted due to a lock {kind} callback time out"
cause: The server asked for a lock back and got no reply, so it evicted the client. The client was hung, short of memory, losing packets or flushing a heavily shared file.
steps:
  - by: admin
    do: From the server, test the client, then read its kernel log for OOM kills and lockups.
    run: lctl ping {nid}
changes:
  - by: admin
    do: Repair the node or link if the same NID recurs. If it follows one job, have it stop writing one file region from many nodes.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ldlm/ldlm_lockd.c
examples: "LustreError: 0:0:(ldlm_lockd.c:256:expired_lock_main()) ### lock callback timer expired after 100s: evicting client at 10.0.0.44@o2ib ns: filter-work-OST0001_UUID"
