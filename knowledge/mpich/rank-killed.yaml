title: An MPI rank was killed, most often for lack of memory
weight: ending
match:
  - "EXIT STRING: Killed"
  - "KILLED BY SIGNAL: 9 (Killed)"
  - phrase: "EXIT CODE: 9"
    with_any: [BAD TERMINATION, CLEANING UP REMAINING PROCESSES]
  - phrase: "EXIT CODE: 137"
    with_any: [BAD TERMINATION, CLEANING UP REMAINING PROCESSES]
  - rank {rank} died from signal 9
  - PE RANK {rank} exit signal Killed
  - phrase: "terminated with signal 9 -> abort job"
    with_any: [mpispawn, MPI process]
gives_way_to: [mpich/rank-segfault, "mpich/rank-signal#6", "mpich/rank-signal#8", loader/illegal-instruction, mpich/shared-memory-full, mpich/assertion-failed, mpich/abort-called]
cause: Signal 9 comes from outside the program. If no rank shows another signal or error, the kernel or the scheduler killed it for using too much memory. Otherwise it is only mpiexec clearing up.
steps:
  - do: Look for one rank with a different signal or message; that one is the cause.
  - do: On the node named, look for an out-of-memory kill.
    run: dmesg -T | grep -iE 'out of memory|killed process'
changes:
  - by: user
    do: Ask for more memory (`--mem` in Slurm), or run fewer ranks on each of more nodes with `mpiexec -ppn`.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Killed (signal 9)"
