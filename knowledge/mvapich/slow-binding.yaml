title: MVAPICH2 runs slowly because ranks or threads share cores
symptoms:
  - mvapich2 job sometimes takes several times longer than usual with the same input and no errors
  - with mvapich2 all OpenMP threads run on one core
  - two mvapich2 jobs on the same node each get only 50% CPU while other cores are idle
  - MVAPICH2 pins every job to the same first cores
  - hybrid code is slow with MVAPICH unless MV2_ENABLE_AFFINITY=0
  - MVAPICH2 under srun is much slower without cpu binding
  - with MVAPICH2 all OpenMP threads of a rank share a single core
  - two MVAPICH2 jobs on the same node each run at half speed
cause: MVAPICH2 2.x binds each rank to one core, counting from the first, without knowing of other jobs or of threads. With its affinity off and no binding by the launcher, ranks drift onto the same cores instead.
steps:
  - do: Run with `MV2_SHOW_CPU_BINDING=1` and look for ranks that share a core, or threaded ranks that have only one.
changes:
  - by: user
    do: Turn MVAPICH2's binding off and let the launcher bind, for example with `srun --cpu-bind=cores`.
    file: job script
    set: export MV2_ENABLE_AFFINITY=0
    basis: suggested
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/common/src/affinity/hwloc_bind.c
  - https://github.com/USEPA/CMAQ/issues/118
