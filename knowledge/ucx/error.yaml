title: UCX reported an error
role: fallback
match:
  - phrase: UCX ERROR
    with_any: [failed, ucp_, uct_, ib_]
  - "UCX ERROR {call...} returned"
cause: The first `UCX ERROR` line names the fault; MPI's own errors follow from it.
steps:
  - do: Paste that line with this output. If the job runs with `UCX_TLS=tcp,sm,self`, the fault is in the InfiniBand or GPU path.
    run: ucx_info -v; env | grep ^UCX_; ulimit -l
sources: https://github.com/openucx/ucx/blob/master/docs/source/faq.md
examples: "[cn04:4410 :0] ucp_worker.c:1011 UCX  ERROR uct_iface_open failed: Input/output error"
