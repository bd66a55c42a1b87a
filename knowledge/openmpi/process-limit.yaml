title: The launcher could not create another process
match:
  - system limit exceeded on number of processes that can be started
  - The system limit on number of children a process can have was reached
  - A pipe could not be setup between a daemon and one of its local
cause: The node refused a new process or pseudo-terminal, usually from the per-user process limit (which counts threads), a container's pids limit, or lack of memory.
steps:
  - do: Compare the limit with your threads on that node.
    run: ulimit -u; ps -L -u $USER --no-headers | wc -l
changes:
  - by: user
    do: End leftover ranks, set `OMP_NUM_THREADS=1`, and run on a compute node, not a login node.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/util/error_strings.c
examples: "[cn04:3310] [[71,0],0] ORTE_ERROR_LOG: The system limit on number of children a process can have was reached in file odls_default_module.c at line 657"
