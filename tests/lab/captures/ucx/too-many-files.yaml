entry: ucx/too-many-files
tested_on: MPICH 4.0
scenario: dbf3b6126086
remedy: d7f162228f2b
verdict: diagnosed
output: |
  [1798896140.430330] [node01:127  :0]            sock.c:46   UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached, try to increase the limit by setting the max open files limit (ulimit -n) to a greater value (current: 24)
  [1798896140.430344] [node01:127  :0]            sock.c:46   UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached, try to increase the limit by setting the max open files limit (ulimit -n) to a greater value (current: 24)
  [1798896140.430349] [node01:127  :0]            sock.c:46   UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached, try to increase the limit by setting the max open files limit (ulimit -n) to a greater value (current: 24)
  [1798896140.432474] [node01:128  :0]        mm_iface.c:631  UCX  ERROR Failed to create unix domain socket for signal: Too many open files
  [node01:127  :0:127]  ucp_worker.c:208  Fatal: failed to set active message handler id 1: Input/output error
  ==== backtrace (tid:    127) ====
   0  /lib/x86_64-linux-gnu/libucs.so.0(ucs_handle_error+0x2dc) [0x7fcd3e4b4e9c]
   1  /lib/x86_64-linux-gnu/libucs.so.0(ucs_fatal_error_message+0xb6) [0x7fcd3e4b2b06]
   2  /lib/x86_64-linux-gnu/libucs.so.0(ucs_fatal_error_format+0xe1) [0x7fcd3e4b2bf1]
   3  /lib/x86_64-linux-gnu/libucp.so.0(+0x43b22) [0x7fcd3e52bb22]
   4  /lib/x86_64-linux-gnu/libucp.so.0(+0x46c8d) [0x7fcd3e52ec8d]
   5  /lib/x86_64-linux-gnu/libucp.so.0(ucp_worker_iface_init+0x19d) [0x7fcd3e52f93d]
   6  /lib/x86_64-linux-gnu/libucp.so.0(+0x48707) [0x7fcd3e530707]
   7  /lib/x86_64-linux-gnu/libucp.so.0(ucp_worker_create+0x751) [0x7fcd3e531ad1]
   8  /lib/x86_64-linux-gnu/libmpich.so.12(+0x2f7eb5) [0x7fcd3eb2aeb5]
   9  /lib/x86_64-linux-gnu/libmpich.so.12(+0x2f83bb) [0x7fcd3eb2b3bb]
  10  /lib/x86_64-linux-gnu/libmpich.so.12(+0x2dd377) [0x7fcd3eb10377]
  11  /lib/x86_64-linux-gnu/libmpich.so.12(+0x26a686) [0x7fcd3ea9d686]
  12  /lib/x86_64-linux-gnu/libmpich.so.12(+0x26bebd) [0x7fcd3ea9eebd]
  13  /lib/x86_64-linux-gnu/libmpich.so.12(+0x269bea) [0x7fcd3ea9cbea]
  14  /lib/x86_64-linux-gnu/libmpich.so.12(+0x28ce05) [0x7fcd3eabfe05]
  15  /lib/x86_64-linux-gnu/libmpich.so.12(+0x28d375) [0x7fcd3eac0375]
  16  /lib/x86_64-linux-gnu/libmpich.so.12(MPI_Init+0x1c) [0x7fcd3e96bc2c]
  17  ./hello(+0x11b2) [0x555c3de881b2]
  18  /lib/x86_64-linux-gnu/libc.so.6(+0x2724a) [0x7fcd3e67924a]
  19  /lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7fcd3e679305]
  20  ./hello(+0x10c1) [0x555c3de880c1]
  =================================
  Abort(339332623) on node 1 (rank 1 in comm 0): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59).............: MPI_Init(argc=0x7fff2677953c, argv=0x7fff26779530) failed
  MPII_Init_thread(232).........:
  MPIR_init_comm_world(34)......:
  MPIR_Comm_commit(722).........:
  MPIR_Comm_commit_internal(510):
  MPID_Comm_commit_pre_hook(158):
  MPIDI_UCX_init_world(285).....:
  init_worker(71)...............:  ucx function returned with failed status(ucx_init.c 71 init_worker Input/output error)
