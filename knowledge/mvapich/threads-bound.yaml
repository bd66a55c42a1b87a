title: MVAPICH2 binds ranks to cores while OpenMP wants several threads
weight: warning
match: Process to core binding is enabled and OMP_NUM_THREADS is greater than one
cause: A rank's threads inherit its binding, so they may all share one core and run no faster than one thread.
steps:
  - do: Rerun with `MV2_SHOW_CPU_BINDING=1`. Each rank should have as many cores as threads.
changes:
  - by: user
    do: Leave binding to the scheduler, and ask it for that many CPUs a task.
    file: job script
    set: export MV2_ENABLE_AFFINITY=0
    basis: suggested
sources: https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/src/mpid_init.c
examples: "Warning: Process to core binding is enabled and OMP_NUM_THREADS is greater than one (4)."
