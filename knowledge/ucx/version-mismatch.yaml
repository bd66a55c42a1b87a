title: The UCX loaded is older than the one that MPI was built with
match:
  - UCP version is incompatible
  - UCP API version is incompatible
  - "libucp.so.0: undefined symbol: {symbol}"
  - "libuct.so.0: undefined symbol: {symbol}"
  - "symbol lookup error: {directory}/libucp.so.0: undefined symbol"
  - "symbol lookup error: {directory}/libuct.so.0: undefined symbol"
cause: The loader found another libucp first, usually the system's or conda's. Jobs may run, or crash in odd ways. An undefined `ucs_` or `uct_` symbol means that UCX's own libraries come from two installations.
steps:
  - do: See which copy is loaded.
    run: ucx_info -v; ldd {program} | grep libuc
changes:
  - by: user
    do: Load the UCX module that belongs to this MPI, and put its lib directory first in `LD_LIBRARY_PATH`.
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_context.c
examples:
  - "ucp_context.c:1849 UCX  WARN  UCP API version is incompatible: required >= 1.15, actual 1.12.1"
  - "./app: symbol lookup error: /opt/ucx/lib/libucp.so.0: undefined symbol: ucs_memtype_cache_update"
