title: UCX has no protocol for this kind of memory
match:
  - cannot find remote protocol for
  - No zero-copy protocol found for
cause: The message involves GPU memory, and the GPU transports are left out of `UCX_TLS` or missing from this build.
steps:
  - do: No output means a UCX without GPU support.
    run: ucx_info -d | grep -E 'cuda|rocm'
changes:
  - by: user
    do: Unset `UCX_TLS`, or add `cuda` or `rocm` to it, and use a UCX built for that GPU.
    basis: upstream
sources:
  - https://github.com/openucx/ucx/blob/master/docs/source/faq.md
  - https://github.com/openucx/ucx/blob/master/src/ucp/proto/proto_reconfig.c
examples: "proto_reconfig.c:48 UCX  ERROR cannot find remote protocol for: ucp_context_0 inter-node cfg#2 | tag_send from cuda memory"
