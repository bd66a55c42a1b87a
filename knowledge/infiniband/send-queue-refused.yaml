title: The adapter's library refused a work request
weight: broad
match:
  - ibv_post_send() returned
  - ibv_post_recv() returned
  - ibv_post_srq_recv() returned
  - ibv_post_send failed
  - ibv_post_recv failed
  - ibv_wr_complete failed
gives_way_to: nccl/*
cause: Error 12 (Cannot allocate memory) here means a full queue, not full RAM. Error 22 (Invalid argument) means a request that the queue pair was not created for, or one that is not connected yet.
changes:
  - by: user
    when: it is your own verbs code
    do: Poll completions before posting more, signal some of the sends, and keep within `max_send_wr`, `max_send_sge` and `max_inline_data`.
    basis: suggested
  - by: user
    when: a library printed it
    do: Unset any queue-size tuning, mend earlier errors first, and try a newer release.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/providers/mlx5/qp.c
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/rc/verbs/rc_verbs_ep.c
examples: "ibv_post_recv failed: 12"
