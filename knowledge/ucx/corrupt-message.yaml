title: UCX received a message that makes no sense
match:
  - "got active message id {id}, but no handler installed"
  - "Assertion `length >= hdr_len' failed"
cause: The message was damaged or came from a peer that speaks differently, through mixed UCX versions or settings, a transport bug, or memory overwritten by the program.
steps:
  - do: Compare the version and settings on all nodes.
    run: ucx_info -v; env | grep ^UCX_
changes:
  - by: user
    do: Use one current UCX everywhere. To find a faulty transport, try `UCX_TLS=rc,sm,self` and then `tcp,self`.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/issues/2654
  - https://github.com/openucx/ucx/issues/3270
examples: "uct_iface.c:93 UCX  WARN  got active message id 0, but no handler installed"
