title: UCX could not share an AMD GPU buffer between ranks
match:
  - fail to attach ipc mem
  - phrase: Failed to create ipc for
    with_any: [rocm_ipc, UCX ERROR]
  - is not ROCM memory
  - failed to enable direct access for mem addr
cause: ROCm IPC needs plain hipMalloc memory that is still allocated, and both GPUs visible to both ranks.
steps:
  - do: See whether each task is shown only its own GPU.
    run: srun bash -c 'echo $(hostname) $ROCR_VISIBLE_DEVICES'
changes:
  - by: user
    do: Request GPUs by node and not by task, or leave the transport out at some cost in speed.
    file: job script
    set: export UCX_TLS=^rocm_ipc
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/rocm/ipc/rocm_ipc_ep.c
  - https://github.com/openucx/ucx/blob/master/src/uct/rocm/ipc/rocm_ipc_md.c
examples: "rocm_ipc_md.c:79 UCX  ERROR Failed to create ipc for 0x7f2a10000000/8000"
