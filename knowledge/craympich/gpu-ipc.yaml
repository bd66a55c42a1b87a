title: Cray MPICH could not share a GPU buffer between ranks on a node
match:
  - phrase: cuIpcOpenMemHandle
    with_any: [GTL DEBUG]
  - phrase: cuIpcGetMemHandle
    with_any: [GTL DEBUG]
  - phrase: GTL DEBUG
    with_any: [hsa_amd_ipc_memory_attach, hsa_amd_ipc_memory_create, CUDA_ERROR, HSA_STATUS_ERROR]
cause: Opening a peer's buffer fails when each rank is confined to its own GPU (`--gpus-per-task`, `--gpu-bind`), or when GPU memory is full. Getting a handle fails for managed or pooled memory.
changes:
  - by: user
    when: the call is cuIpcOpenMemHandle or an attach
    do: Let ranks see all the node's GPUs with `--gpus-per-node` and `--gpu-bind=none`, and choose the device by local rank.
    basis: suggested
  - by: user
    when: the call is cuIpcGetMemHandle
    file: job script
    set: export MPICH_GPU_MANAGED_MEMORY_SUPPORT_ENABLED=1
    basis: upstream
  - by: user
    do: Or turn IPC off, which slows transfers within a node.
    file: job script
    set: export MPICH_GPU_IPC_ENABLED=0
    basis: suggested
sources:
  - https://github.com/NCAR/HPC-Docs/blob/main/docs/pbs/job-scripts/derecho-job-script-examples-content.md
  - https://github.com/olcf/olcf-user-docs/pull/1081
examples: "(GTL DEBUG: 2) cuIpcOpenMemHandle: invalid argument, CUDA_ERROR_INVALID_VALUE, line no 360"
