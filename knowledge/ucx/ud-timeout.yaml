title: A peer did not answer UCX's datagram transport in time
match:
  - phrase: unhandled timeout error
    with_any: [UD endpoint, ud_ep.c]
cause: The other rank died, stayed outside MPI for a long time, or lies behind a bad or congested link.
steps:
  - do: Look for an earlier failure in another rank. If the same nodes recur, have the administrators run `ibqueryerrors`.
changes:
  - by: user
    do: Wait longer.
    file: job script
    set: export UCX_UD_TIMEOUT=10m
    basis: suggested
  - by: admin
    do: Upgrade UCX or HPC-X.
    basis: reported
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/ud/base/ud_ep.c
  - https://github.com/NorESMhub/NorESM/issues/573
examples: "ud_ep.c:262  Fatal: UD endpoint 0x2a10 to <no debug data>: unhandled timeout error"
