title: UCX has no transport that reaches the other rank
match:
  - no active messages transport to
  - no auxiliary transport to
  - no remote registered memory access transport to
  - no remote allocated memory access transport to
  - no copy across memory types transport to
  - No transports selected to
  - "no supported sockaddr auxiliary transports"
cause: The two ranks share no usable transport. `UCX_TLS` or `UCX_NET_DEVICES` is too narrow, one node's port is down, or the nodes have different adapters or UCX builds. The line gives a reason for each transport tried.
steps:
  - do: Compare both nodes.
    run: env | grep ^UCX_; ucx_info -d | grep -E 'Transport|Device'
changes:
  - by: user
    do: Unset both variables, or include transports for every path. Add `cuda` or `rocm` for GPU buffers.
    file: job script
    set: export UCX_TLS=rc,ud,tcp,sm,self
    basis: reproduced
    tested_on: MPICH 4.0
  - by: user
    when: only TCP and shared memory are listed on a node with InfiniBand
    do: This UCX lacks verbs support, as conda's or a container's may, or cannot see /dev/infiniband. Use the site's UCX, or add rdma-core to the image.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucp/wireup/select.c
  - https://github.com/openucx/ucx/issues/4742
  - https://github.com/openucx/ucx/blob/v1.6.1-rc1/src/ucp/wireup/wireup_ep.c
examples:
  - "select.c:630 UCX  ERROR no active messages transport to <no debug data>: self/memory - Destination is unreachable"
  - "wireup_ep.c:480 UCX  ERROR no supported sockaddr auxiliary transports found for mlx5_2:1"
