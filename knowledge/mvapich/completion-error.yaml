title: An InfiniBand operation failed under MVAPICH2
weight: broad
match:
  - "Got completion with error {status}, vendor code={vendor}, dest rank={ranks}"
  - Send desc error in msg to
  - phrase: got completion with error
    with_any: [mpi_rank, MPIDI_CH3I, ibv_channel_manager, dest rank, mvapich, mvapich2]
  - "Recv desc error in msg from"
  - "Got error completion in RNDV UD recv"
cause: The adapter reported a failed transfer. Status 12 is an unreachable peer, 5 follows an earlier error, and 4 or 10 mean that a buffer was freed, too short, or in GPU memory that the adapter cannot reach.
steps:
  - do: Find the first such error and its peer rank. If the same node always appears, ask the administrators to run `ibqueryerrors` for its link.
changes:
  - by: user
    when: the program passes GPU buffers
    do: Use a CUDA build (MVAPICH2-GDR) on nodes with the GPUDirect kernel module, and turn GPU support on.
    file: job script
    set: export MV2_USE_CUDA=1
    basis: suggested
  - by: user
    when: host buffers fail with status 4 or 10
    do: Rule out a stale registration cache, at some cost in speed.
    file: job script
    set: export MV2_USE_LAZY_MEM_UNREGISTER=0
    basis: suggested
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_channel_manager.c
  - https://github.com/NVIDIA/multi-gpu-programming-models/issues/7
examples: "[cn04:mpi_rank_1][handle_cqe] Send desc error in msg to 9, wc_opcode=0"
