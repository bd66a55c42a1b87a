title: UCX could not open another rank's GPU buffer
match:
  - phrase: cuIpcOpenMemHandle
    with_any: [cuda_ipc_cache.c, cuda_ipc_md.c, UCX ERROR]
  - phrase: cuIpcGetMemHandle
    with_any: [cuda_ipc_md.c, UCX ERROR]
  - phrase: failed to open ipc mem handle
    unless: [rocm_ipc_cache.c, rocm_ipc_ep.c]
cause: CUDA IPC needs both GPUs visible to both ranks and memory from plain cudaMalloc. Per-task GPU isolation and pooled allocators break it.
changes:
  - by: user
    do: Request GPUs by node and not by task, or leave the transport out at some cost in speed.
    file: job script
    set: export UCX_TLS=^cuda_ipc
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/uct/cuda/cuda_ipc/cuda_ipc_cache.c
examples: "cuda_ipc_cache.c:158 UCX  ERROR cuIpcOpenMemHandle() failed: invalid argument"
