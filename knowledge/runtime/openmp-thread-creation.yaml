title: OpenMP could not start its threads
match:
  - "libgomp: Thread creation failed"
  - "System unable to allocate necessary resources for OMP thread"
  - "Try decreasing the value of OMP_NUM_THREADS"
  - "Unable to set OMP thread stack size to"
cause: By default each process starts a thread for every core. That ran into your limit on processes, or their stacks into the virtual memory limit. Login nodes have low limits.
steps:
  - do: Compare the limits with processes times threads, and with threads times `OMP_STACKSIZE`.
    run: ulimit -u -v
changes:
  - by: user
    do: Run in a job, with as many threads as CPUs for each task. Use 1 inside a pool of worker processes.
    file: job script
    set: export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
    basis: reproduced
    tested_on: GCC 14
  - by: user
    when: "it fails with few threads too"
    do: "Each thread reserves a stack. Lower a very large `OMP_STACKSIZE` or `ulimit -s`, or raise the job's virtual memory limit."
    basis: suggested
sources:
  - https://github.com/popgenmethods/smcpp/issues/50
  - https://github.com/jcrodriguez-dis/vpl-jail-system/issues/37
examples: "OMP: Error #34: System unable to allocate necessary resources for OMP thread:"
