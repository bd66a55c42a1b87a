title: No set of nodes can ever satisfy the job
match:
  - phrase: "Reason: NoResources"
    with_any: [checkjob, job is deferred, "Holds:"]
  - "exceeds available partition procs"
  - "(intital reservation attempt)"
  - "cannot run in any partition (insufficient total procs"
  - phrase: cannot run in any partition
    with_any: [ALERT, checkjob, maui, moab]
symptoms:
  - Maui defers a job that asks for more ppn than any node has
cause: The job asks for more processors, memory or features than the nodes that are up can give, so the scheduler cannot even reserve a future start and defers it.
steps:
  - do: Read the per-node rejections (CPU, Memory, Features, Class, State) to see which request fails.
    run: checkjob -v {job}
  - do: See whether the nodes that would fit are down or offline.
    run: pbsnodes -l
changes:
  - by: user
    do: Resubmit with `ppn`, `pmem` and features that one existing node type offers.
    file: job script
    set: "#PBS -l nodes={nodes}:ppn={cores}"
    basis: upstream
  - by: admin
    when: the nodes were down and are back
    do: Release the job instead of waiting for `DEFERTIME`.
    apply: releasehold -a {job}
    basis: upstream
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/11.1jobholds.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MPolicy.c
examples: 'job is deferred.  Reason:  NoResources  (cannot create reservation for job ''812'' (intital reservation attempt)'
