title: The program crashed, and UCX printed the backtrace
weight: ending
match:
  - "Caught signal 11 (Segmentation fault: address not mapped to object"
  - "Caught signal 11 (Segmentation fault: invalid permissions for mapped object"
  - "Caught signal 11 (Segmentation fault: Sent by the kernel"
gives_way_to: [ucx/gpu-segfault, openmpi/gpu-buffer-segfault]
cause: UCX installs a signal handler, so libucs heads the backtrace of any segfault. The fault is in the frames below it, usually a null pointer, a bad index or a full stack in the program.
steps:
  - do: Find the first frame that is not libucs or libc. If it is in libmpi at the first call, check with `ldd` that the program runs with the MPI that built it.
changes:
  - by: user
    do: Lift the stack limit. If it still crashes, rebuild with `-g` and bounds checks or run under valgrind.
    file: job script
    add: ulimit -s unlimited
    basis: reproduced
    tested_on: MPICH 4.0
  - by: user
    when: the runtime uses this signal itself, as Julia and Java do
    file: job script
    set: export UCX_ERROR_SIGNALS=SIGILL,SIGBUS,SIGFPE
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/ucs/debug/debug.c
examples: "[cn04:4410 :0:4410] Caught signal 11 (Segmentation fault: address not mapped to object at address (nil))"
