entry: ucx/too-many-files
tested_on: MPICH 4.0
scenario: dbf3b6126086
remedy: d7f162228f2b
verdict: diagnosed
output: |
  [1798897580.011972] [node01:128  :0]        mm_iface.c:631  UCX  ERROR Failed to create unix domain socket for signal: Too many open files
  Abort(205114895) on node 1 (rank 1 in comm 0): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59).............: MPI_Init(argc=0x7ffe73975ecc, argv=0x7ffe73975ec0) failed
  MPII_Init_thread(232).........:
  MPIR_init_comm_world(34)......:
  MPIR_Comm_commit(722).........:
  MPIR_Comm_commit_internal(510):
  MPID_Comm_commit_pre_hook(158):
  MPIDI_UCX_init_world(285).....:
  init_worker(71)...............:  ucx function returned with failed status(ucx_init.c 71 init_worker Input/output error)
