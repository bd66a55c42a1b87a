title: The UCX loaded is older than the one that MPI was built with
match:
  - UCP version is incompatible
  - UCP API version is incompatible
cause: The loader found another libucp first, usually the system's or conda's. Jobs may run, or crash in odd ways.
steps:
  - do: See which copy is loaded.
    run: ucx_info -v; ldd {program} | grep libuc
changes:
  - by: user
    do: Load the UCX module that belongs to this MPI, and put its lib directory first in `LD_LIBRARY_PATH`.
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_context.c
examples: "ucp_context.c:1849 UCX  WARN  UCP API version is incompatible: required >= 1.15, actual 1.12.1"
