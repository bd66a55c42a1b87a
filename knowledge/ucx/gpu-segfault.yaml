title: UCX touched GPU memory as if it were host memory
match:
  - phrase: "Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address"
    with_any: [ucp_dt_pack, ucp_tag_send_nbx, uct_mm_ep_am_short, uct_mm_ep_am_bcopy, ucp_dt_contig_pack]
  - phrase: "libucp.so.0(ucp_dt_pack"
    with_any: ["gpu", "cuda", "rocm"]
symptoms:
  - MPI over UCX segfaults only when I pass GPU device pointers
cause: This UCX has no CUDA or ROCm support or could not load it, or its cache mistook the buffer for host memory.
steps:
  - do: No output means no GPU support.
    run: ucx_info -d | grep -E 'cuda|rocm'
changes:
  - by: user
    when: there is no GPU support
    do: Use an MPI and UCX built `--with-cuda` or `--with-rocm`, and keep those transports in `UCX_TLS`.
    basis: upstream
  - by: user
    when: there is
    file: job script
    set: export UCX_MEMTYPE_CACHE=n
    basis: upstream
sources: https://github.com/openucx/ucx/blob/master/docs/source/faq.md
examples: "Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f1000000000)\n 2 ucp_dt_pack()"
