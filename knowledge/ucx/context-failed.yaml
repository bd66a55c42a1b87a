title: An application could not start UCX
weight: broad
match:
  - ucp_init() failed
  - phrase: No such device
    with_any: [ucp_init, UCXError]
  - UCS_ERR_NO_DEVICE
cause: UCX found nothing usable among the devices and transports that it was allowed, or a `UCX_` variable has a bad value. Settings copied from another cluster, and containers without the RDMA devices, are the usual reasons.
steps:
  - do: On the compute node, compare the settings with what exists.
    run: env | grep ^UCX_; ucx_info -d | grep -E 'Transport|Device'
changes:
  - by: user
    do: Let UCX choose.
    file: job script
    add: unset UCX_TLS UCX_NET_DEVICES
    basis: suggested
sources:
  - https://github.com/mercury-hpc/mercury/blob/master/src/na/na_ucx.c
  - https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_context.c
examples: "na_ucx.c:1320 ucp_init() failed (No such device)"
