title: OpenMP's thread placement does not fit the job's CPUs
weight: warning
match:
  - "Ignoring invalid OS proc ID"
  - "No valid OS proc IDs specified"
  - "ignored because KMP_AFFINITY has been defined"
  - "ignored because GOMP_CPU_AFFINITY has been defined"
  - "Requested total thread count and/or thread affinity may result in"
cause: Affinity variables name CPUs outside the allocation, contradict each other, or put more threads than cores in a task. Threads may then share one core.
changes:
  - by: user
    do: Use only the portable settings, and give each task as many CPUs as threads (`--cpus-per-task`).
    file: job script
    add: |
      unset KMP_AFFINITY GOMP_CPU_AFFINITY
      export OMP_PLACES=cores OMP_PROC_BIND=close
    basis: suggested
sources: https://github.com/llvm-mirror/openmp/blob/master/runtime/src/i18n/en_US.txt
examples: "OMP: Warning #123: Ignoring invalid OS proc ID 24."
