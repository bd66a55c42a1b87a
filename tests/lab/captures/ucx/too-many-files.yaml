entry: ucx/too-many-files
tested_on: MPICH 4.0
scenario: dbf3b6126086
remedy: d7f162228f2b
verdict: diagnosed
output: |
  [1798897472.730318] [node01:127  :0]            sock.c:46   UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached, try to increase the limit by setting the max open files limit (ulimit -n) to a greater value (current: 24)
  [1798897472.730364] [node01:127  :0]            sock.c:46   UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached, try to increase the limit by setting the max open files limit (ulimit -n) to a greater value (current: 24)
  [1798897472.730371] [node01:127  :0]            sock.c:46   UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached, try to increase the limit by setting the max open files limit (ulimit -n) to a greater value (current: 24)
  [node01:127  :0:127]  ucp_worker.c:208  Fatal: failed to set active message handler id 1: Input/output error
  ==== backtrace (tid:    127) ====
  [1798897472.733094] [node01:128  :0]        mm_iface.c:631  UCX  ERROR Failed to create unix domain socket for signal: Too many open files
   0  /lib/x86_64-linux-gnu/libucs.so.0(ucs_handle_error+0x2dc) [0x7f26985f0e9c]
   1  /lib/x86_64-linux-gnu/libucs.so.0(ucs_fatal_error_message+0xb6) [0x7f26985eeb06]
   2  /lib/x86_64-linux-gnu/libucs.so.0(ucs_fatal_error_format+0xe1) [0x7f26985eebf1]
   3  /lib/x86_64-linux-gnu/libucp.so.0(+0x43b22) [0x7f2698667b22]
   4  /lib/x86_64-linux-gnu/libucp.so.0(+0x46c8d) [0x7f269866ac8d]
   5  /lib/x86_64-linux-gnu/libucp.so.0(ucp_worker_iface_init+0x19d) [0x7f269866b93d]
   6  /lib/x86_64-linux-gnu/libucp.so.0(+0x48707) [0x7f269866c707]
   7  /lib/x86_64-linux-gnu/libucp.so.0(ucp_worker_create+0x751) [0x7f269866dad1]
   8  /lib/x86_64-linux-gnu/libmpich.so.12(+0x2f7eb5) [0x7f2698c66eb5]
   9  /lib/x86_64-linux-gnu/libmpich.so.12(+0x2f83bb) [0x7f2698c673bb]
  10  /lib/x86_64-linux-gnu/libmpich.so.12(+0x2dd377) [0x7f2698c4c377]
  11  /lib/x86_64-linux-gnu/libmpich.so.12(+0x26a686) [0x7f2698bd9686]
  12  /lib/x86_64-linux-gnu/libmpich.so.12(+0x26bebd) [0x7f2698bdaebd]
  13  /lib/x86_64-linux-gnu/libmpich.so.12(+0x269bea) [0x7f2698bd8bea]
  14  /lib/x86_64-linux-gnu/libmpich.so.12(+0x28ce05) [0x7f2698bfbe05]
  15  /lib/x86_64-linux-gnu/libmpich.so.12(+0x28d375) [0x7f2698bfc375]
  16  /lib/x86_64-linux-gnu/libmpich.so.12(MPI_Init+0x1c) [0x7f2698aa7c2c]
  17  ./hello(+0x11b2) [0x5585f90b41b2]
  18  /lib/x86_64-linux-gnu/libc.so.6(+0x2724a) [0x7f26987b524a]
  19  /lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f26987b5305]
  20  ./hello(+0x10c1) [0x5585f90b40c1]
  =================================
  Abort(876203535) on node 1 (rank 1 in comm 0): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59).............: MPI_Init(argc=0x7ffd965bc66c, argv=0x7ffd965bc660) failed
  MPII_Init_thread(232).........:
  MPIR_init_comm_world(34)......:
  MPIR_Comm_commit(722).........:
  MPIR_Comm_commit_internal(510):
  MPID_Comm_commit_pre_hook(158):
  MPIDI_UCX_init_world(285).....:
  init_worker(71)...............:  ucx function returned with failed status(ucx_init.c 71 init_worker Input/output error)
