title: MVAPICH2 would bind more ranks or threads than there are cores
match:
  - If you still wish to run in oversubscribed mode
  - MPI processes on a processor that supports up to
  - will lead to oversubscription of the available CPUs
  - This configuration might lead to oversubscription of cores
cause: Ranks per node times threads per rank is more than the cores that MVAPICH2 2.x sees.
steps:
  - do: Inside the job, count your cores, and check that the host file spreads ranks over all nodes.
    run: nproc
changes:
  - by: user
    do: Start fewer ranks or threads on each node.
    basis: suggested
  - by: user
    when: sharing cores is intended
    file: job script
    set: export MV2_ENABLE_AFFINITY=0
    basis: upstream
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/common/src/affinity/hwloc_bind.c
examples: "WARNING: You are running 48 MPI processes on a processor that supports up to 24 cores. If you still wish to run in oversubscribed mode, please set MV2_ENABLE_AFFINITY=0 and re-run the program."
