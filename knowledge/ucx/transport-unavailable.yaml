title: UCX was told to use a transport that is not available
match:
  - phrase: "transport '{transport}' is not available"
    with_any: [UCX]
  - phrase: "are not available, please use one or more of"
    with_any: [transports]
    unless: [network devices]
  - no usable transports/devices
  - "No memory domain resources found"
gives_way_to: ucx/device-unavailable
symptoms:
  - ucx_info -d lists only tcp and shared memory, no rc or dc
  - UCX does not show cuda transports on a GPU node
cause: "`UCX_TLS` names a transport for which the node has no hardware or module, or which this UCX was built without. Copies from conda or pip often lack InfiniBand or CUDA."
steps:
  - do: On the node, see the transports and how this UCX was built.
    run: ucx_info -v; ucx_info -d | grep Transport | sort -u
changes:
  - by: user
    do: Unset `UCX_TLS` or list only what is shown. If `rc` or `cuda_copy` should be there, load a UCX built with verbs or CUDA.
    apply: unset UCX_TLS
    basis: reproduced
    tested_on: MPICH 4.0
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucp/core/ucp_context.c
  - https://github.com/openucx/ucx/blob/master/docs/source/faq.md
examples: "ucp_context.c:1014 UCX  WARN  transport 'gdr_copy' is not available, please use one or more of: cma, posix, self, tcp"
