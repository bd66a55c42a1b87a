title: UCX stopped on an internal assertion
weight: broad
match:
  - phrase: "Assertion `{condition...}' failed"
    with_any: [ucs_fatal_error_message, ucs_fatal_error_format, ud_ep.c, ucp_worker.c, rc_iface.c, rc_iface.h, ucp_ep.c, rndv.c]
  - phrase: "Assertion `{condition...}' failed"
    with_any: ["rc_ep.c", "rc_verbs_ep.c", "rc_mlx5.inl", "ib_mlx5.inl", "dc_mlx5.c", "dc_mlx5_ep.c", "ud_iface.c", "ucp_request.c", "ucp_request.inl", "ucp_mm.c", "wireup_ep.c", "eager_rcv.c"]
cause: UCX reached a state that it does not expect. It is usually a bug in that release, or follows from threads calling MPI without MPI_THREAD_MULTIPLE.
changes:
  - by: user
    do: Try a newer UCX. Meanwhile leave out the transport that the file name points to, as in `UCX_TLS=^dc`.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/issues/6525
  - https://github.com/openucx/ucx/issues/1462
examples: "[cn04:4410 :0]  ud_ep.c:510  Assertion `status == UCS_OK' failed"
