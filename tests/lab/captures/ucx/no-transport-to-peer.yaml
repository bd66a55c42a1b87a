entry: ucx/no-transport-to-peer
tested_on: MPICH 4.0
scenario: d341ce4ac9bf
remedy: 979750b205e8
verdict: diagnosed
output: |
  [1798897347.444456] [node01:109  :0]          select.c:549  UCX  ERROR   no active messages transport to <no debug data>: self/memory0 - Destination is unreachable
  [1798897347.444480] [node01:108  :0]          select.c:549  UCX  ERROR   no active messages transport to <no debug data>: self/memory0 - Destination is unreachable
  Abort(876203535) on node 0 (rank 0 in comm 0): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59).............: MPI_Init(argc=0x7fff60cf389c, argv=0x7fff60cf3890) failed
  MPII_Init_thread(232).........:
  MPIR_init_comm_world(34)......:
  MPIR_Comm_commit(722).........:
  MPIR_Comm_commit_internal(510):
  MPID_Comm_commit_pre_hook(158):
  MPIDI_UCX_init_world(288).....:
  initial_address_exchange(145).:  ucx function returned with failed status(ucx_init.c 145 initial_address_exchange Destination is unreachable)
  Abort(741985807) on node 1 (rank 1 in comm 0): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59).............: MPI_Init(argc=0x7ffdf7432c3c, argv=0x7ffdf7432c30) failed
  MPII_Init_thread(232).........:
  MPIR_init_comm_world(34)......:
  MPIR_Comm_commit(722).........:
  MPIR_Comm_commit_internal(510):
  MPID_Comm_commit_pre_hook(158):
  MPIDI_UCX_init_world(288).....:
  initial_address_exchange(145).:  ucx function returned with failed status(ucx_init.c 145 initial_address_exchange Destination is unreachable)
