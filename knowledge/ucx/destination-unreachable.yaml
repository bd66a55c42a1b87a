title: UCX cannot reach the peer's address
weight: broad
match:
  - phrase: Destination is unreachable
    with_any: [UCX, ucp_, uct_, UCC, NIXL, "status -6"]
  - UCS_ERR_UNREACHABLE
  - UCXUnreachable
  - phrase: remote memory is unreachable
    with_any: [UCX]
gives_way_to: [openmpi/ucx-endpoint-failed]
cause: No transport that UCX may use here leads to the peer. The server listens on the wrong interface, `UCX_TLS` or `UCX_NET_DEVICES` is too narrow or differs between the two ends, or the peer has gone.
steps:
  - do: Compare both ends, and check that the peer is still running.
    run: env | grep ^UCX_; ucx_info -d | grep -E 'Transport|Device'; ip -br addr
changes:
  - by: user
    do: Make the server listen on the fabric's interface (`--interface` in Dask), and allow the same transports on both ends. Add `cuda` or `rocm` for GPU buffers.
    file: job script
    set: export UCX_TLS=rc,ud,tcp,sm,self
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucs/type/status.c
  - https://github.com/rapidsai/dask-cuda/issues/817
examples: "na_ucx.c:1810 ucp_ep_create() failed (Destination is unreachable)"
