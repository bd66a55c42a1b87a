title: MVAPICH2's own core binding clashes with the cores that the job was given
match:
  - Error parsing CPU mapping string
  - phrase: does not exist on this architecture
    with_any: [Core id]
  - CPU Affinity is undefined
  - Error parsing the given CPU mask
cause: MVAPICH2 binds ranks itself. That fails when the scheduler has already confined them, when the launcher gives no local rank, or when `MV2_CPU_MAPPING` names absent cores.
steps:
  - do: Inside the job, compare any mapping with the cores that you have.
    run: env | grep MV2_CPU; taskset -cp $$
changes:
  - by: user
    do: Leave binding to the scheduler (MVAPICH2 2.x).
    file: job script
    set: export MV2_ENABLE_AFFINITY=0
    basis: reported
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/common/src/affinity/hwloc_bind.c
  - https://github.com/flux-framework/flux-core/issues/4371
examples: "Warning! : Core id 48 does not exist on this architecture!"
