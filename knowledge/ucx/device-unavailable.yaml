title: UCX was told to use a network device that this node lacks
match:
  - phrase: "device '{device}' is not available"
    with_any: [UCX WARN, ucp_context.c, please use one or more of]
  - phrase: "are not available, please use one or more of"
    with_any: [network devices]
cause: "`UCX_NET_DEVICES` names a port that is absent, down or called something else here. UCX goes on with what is left, which may be slow TCP or nothing."
steps:
  - do: On that node, compare the setting with the devices. A port that is missing from the list is probably down; see `ibstat`.
    run: echo $UCX_NET_DEVICES; ucx_info -d | grep Device | sort -u
changes:
  - by: user
    do: Unset the variable, or name a listed device with its port number.
    file: job script
    set: export UCX_NET_DEVICES={port}
    values: {port: "an active port, such as mlx5_0:1"}
    basis: reproduced
    tested_on: MPICH 4.0 and MVAPICH 4.1
  - by: user
    when: "`ibstat` shows the port as active"
    do: This UCX was built without verbs or cannot load rdma-core, as is common in conda and containers. `ucx_info -v` shows its build; use the site's module instead.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_context.c
  - https://github.com/openucx/ucx/blob/master/docs/source/faq.md
examples: "[cn04:4410 :0] ucp_context.c:1014 UCX  WARN  network device 'mlx5_2:1' is not available, please use one or more of: 'eth0'(tcp)"
