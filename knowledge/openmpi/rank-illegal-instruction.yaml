title: A rank ran an instruction that this CPU lacks
weight: broad
match:
  - exited on signal 4 (Illegal instruction)
  - "Signal: Illegal instruction (4)"
  - "Signal code: Illegal operand (2)"
cause: The program or a library was compiled for a newer CPU than this node's, typically with `-march=native` on another machine. If the backtrace names `mca_op_avx`, it is Open MPI's own vector code.
steps:
  - do: Compare the build host with the failing node.
    run: lscpu | grep -E 'Model name|Flags'
changes:
  - by: user
    do: Rebuild for the oldest CPU that you use, or keep the job to matching nodes. For Open MPI's code, add `--mca op ^avx`.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/stacktrace.c
examples: mpirun noticed that process rank 0 with PID 0 on node cn04 exited on signal 4 (Illegal instruction).
