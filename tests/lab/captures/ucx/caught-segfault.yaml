entry: ucx/caught-segfault
tested_on: MPICH 4.0
scenario: 670612e54590
remedy: 672ac7579834
verdict: diagnosed
output: |
  [node01:136  :0:136] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x7ffd7efa5368)
  ==== backtrace (tid:    136) ====
   0  /lib/x86_64-linux-gnu/libucs.so.0(ucs_handle_error+0x2dc) [0x7f25b7e3fe9c]
   1  /lib/x86_64-linux-gnu/libucs.so.0(+0x2908c) [0x7f25b7e4008c]
   2  /lib/x86_64-linux-gnu/libucs.so.0(+0x2923a) [0x7f25b7e4023a]
   3  /lib/x86_64-linux-gnu/libc.so.6(+0x3c050) [0x7f25b8019050]
   4  ./solver(+0x1178) [0x55d2dbd84178]
   5  ./solver(+0x11b0) [0x55d2dbd841b0]
   6  /lib/x86_64-linux-gnu/libc.so.6(+0x2724a) [0x7f25b800424a]
   7  /lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f25b8004305]
   8  ./solver(+0x1091) [0x55d2dbd84091]
  =================================
  [node01:137  :0:137] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x7ffde4f9a338)

  ===================================================================================
  =   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
  =   PID 136 RUNNING AT node01
  =   EXIT CODE: 11
  =   CLEANING UP REMAINING PROCESSES
  =   YOU CAN IGNORE THE BELOW CLEANUP MESSAGES
  ===================================================================================
  YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)
  This typically refers to a problem with your application.
  Please see the FAQ page for debugging suggestions
