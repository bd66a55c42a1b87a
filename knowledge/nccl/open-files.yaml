title: NCCL ran out of file descriptors
match:
  - phrase: "failed : Too many open files"
    with_any: [NCCL WARN]
  - "NCCL WARN {call...} : Too many open files"
cause: Each rank opens sockets and shared memory for many peers, which passes the usual soft limit of 1,024 in large jobs.
steps:
  - do: See the soft and hard limits inside the job.
    run: ulimit -Sn; ulimit -Hn
changes:
  - by: user
    do: Raise the soft limit before the launch. The administrators can raise the hard one.
    file: job script
    add: ulimit -n $(ulimit -Hn)
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples: "NCCL WARN Call to socket failed : Too many open files"
