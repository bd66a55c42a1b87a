title: The node has more devices than UCX can handle
match:
  - exceeded transports/devices limit
  - too many ep configurations
  - "too many rkey configurations"
cause: Many virtual functions or container interfaces, each with several transports, overflow UCX's fixed tables.
changes:
  - by: user
    file: job script
    set: export UCX_NET_DEVICES={ports}
    values: {ports: "only the fabric ports, such as mlx5_0:1"}
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_context.c
examples: "ucp_context.c:1290 UCX  ERROR exceeded transports/devices limit (up to 128 are supported)"
