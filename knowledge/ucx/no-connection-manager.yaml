title: UCX has no way to listen on an IP address
match:
  - "cannot create listener: none of the available components supports it"
  - none of the available transports can listen for connections
cause: Client-server programs such as Dask need UCX's `tcp` or `rdmacm` connection manager. The settings leave both out, or this build lacks the one that is named.
steps:
  - do: Look for connection managers, and for settings that limit them.
    run: ucx_info -d | grep -i 'connection manager'; env | grep ^UCX_
changes:
  - by: user
    do: Unset `UCX_SOCKADDR_TLS_PRIORITY`, keep `tcp` in `UCX_TLS`, and use a current UCX.
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_listener.c
examples: "ucp_listener.c:170 UCX  ERROR cannot create listener: none of the available components supports it"
