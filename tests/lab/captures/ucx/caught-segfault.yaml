entry: ucx/caught-segfault
tested_on: MPICH 4.0
scenario: 670612e54590
remedy: 672ac7579834
verdict: diagnosed
output: |
  [node01:136  :0:136] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x7ffc5227d078)
  ==== backtrace (tid:    136) ====
   0  /lib/x86_64-linux-gnu/libucs.so.0(ucs_handle_error+0x2dc) [0x7f7bbbab4e9c]
   1  /lib/x86_64-linux-gnu/libucs.so.0(+0x2908c) [0x7f7bbbab508c]
   2  /lib/x86_64-linux-gnu/libucs.so.0(+0x2923a) [0x7f7bbbab523a]
   3  /lib/x86_64-linux-gnu/libc.so.6(+0x3c050) [0x7f7bbbc8e050]
   4  ./solver(+0x1178) [0x556e7d9ca178]
   5  ./solver(+0x11b0) [0x556e7d9ca1b0]
   6  /lib/x86_64-linux-gnu/libc.so.6(+0x2724a) [0x7f7bbbc7924a]
   7  /lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f7bbbc79305]
   8  ./solver(+0x1091) [0x556e7d9ca091]
  =================================
  [node01:137  :0:137] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x7ffc1fb65fa8)
  ==== backtrace (tid:    137) ====
   0  /lib/x86_64-linux-gnu/libucs.so.0(ucs_handle_error+0x2dc) [0x7fea18703e9c]
   1  /lib/x86_64-linux-gnu/libucs.so.0(+0x2908c) [0x7fea1870408c]
   2  /lib/x86_64-linux-gnu/libucs.so.0(+0x2923a) [0x7fea1870423a]
   3  /lib/x86_64-linux-gnu/libc.so.6(+0x3c050) [0x7fea188dd050]
   4  ./solver(+0x1178) [0x559723070178]
   5  ./solver(+0x11b0) [0x5597230701b0]
   6  /lib/x86_64-linux-gnu/libc.so.6(+0x2724a) [0x7fea188c824a]
   7  /lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7fea188c8305]
   8  ./solver(+0x1091) [0x559723070091]
  =================================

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
