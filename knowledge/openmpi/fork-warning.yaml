title: An MPI rank called fork() while using RDMA
weight: warning
match:
  - has executed an operation involving a call to the
  - The process that invoked fork was
  - help-opal-runtime.txt / opal_init:warn-fork
  - help-mpi-runtime.txt / mpi_init:warn-fork
  - "data corruption. The use of fork() (or system() or other calls"
  - phrase: "job may hang, crash, or produce silent"
    with_any: ["call to create a child process"]
  - phrase: "could result in memory corruption or"
    with_any: ["call to create a child process"]
cause: Memory pinned for the network is not safely shared with a child. A child that runs another program at once (`system`, `subprocess`) is usually fine; one that goes on computing (`multiprocessing`, data loaders) can crash or corrupt data.
changes:
  - by: user
    do: Start children before `MPI_Init`, or use Python's `spawn` start method.
    basis: suggested
  - by: user
    when: the children only run other programs
    do: Hide the warning.
    file: job script
    set: export OMPI_MCA_mpi_warn_on_fork=0
    basis: upstream
  - by: user
    when: children crash or data is corrupted
    do: On InfiniBand, leave out the old verbs transport with `--mca pml ucx --mca btl ^openib`. Kernels before 5.12 also need fork protection.
    file: job script
    set: export RDMAV_FORK_SAFE=1
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/runtime/help-opal-runtime.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/fork-system-popen.rst
examples:
  - "A process has executed an operation involving a call to the\n\"fork()\" system call to create a child process."
  - |
    A process has executed an operation involving a call to the
    "fork()" system call to create a child process.  Open MPI is currently
    operating in a condition that could result in memory corruption or
    other system errors; your job may hang, crash, or produce silent
    data corruption.  The use of fork() (or system() or other calls that
    create child processes) is strongly discouraged.
