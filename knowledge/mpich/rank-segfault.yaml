title: An MPI rank crashed with a segmentation fault
weight: ending
match:
  - "EXIT STRING: Segmentation fault"
  - "KILLED BY SIGNAL: 11 (Segmentation fault)"
  - phrase: "EXIT CODE: 139"
    with_any: [BAD TERMINATION, CLEANING UP REMAINING PROCESSES]
  - phrase: "EXIT CODE: 11"
    with_any: [BAD TERMINATION, CLEANING UP REMAINING PROCESSES]
  - "exit status of rank {rank}: killed by signal 11"
  - rank {rank} died from signal 11
  - PE RANK {rank} exit signal Segmentation fault
  - "p4_error: interrupt SIGSEGV"
cause: The program touched memory that it does not own. The usual causes are large local arrays on a small stack, a bad index or buffer size, or a binary built with one MPI and run with another.
steps:
  - do: Check that the library and the launcher come from the MPI used to build.
    run: ldd {program} | grep -i mpi; which mpiexec
changes:
  - by: user
    do: Lift the stack limit before the launch.
    file: job script
    add: ulimit -s unlimited
    basis: reproduced
    tested_on: MPICH 4.0
  - by: user
    when: it still crashes
    do: Rebuild with `-g` and bounds checks, and get a backtrace from a core file, gdb or valgrind.
    basis: upstream
  - by: user
    when: it crashes at once in `MPI_Init` or the first MPI call
    do: Load the MPI that built the program, and keep conda's or another module's copy off `PATH` and `LD_LIBRARY_PATH`.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"
