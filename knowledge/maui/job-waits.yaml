title: Jobs wait under Maui or Moab although cores look free
symptoms:
  - Moab leaves my jobs queued although the cluster looks half empty
  - showq shows free processors but my job stays idle
  - Maui starts far fewer of my jobs at a time than usual
  - showstart estimate for my job keeps slipping later
  - only a few of my Torque jobs run under Moab, others stay queued
cause: "Likeliest first: the free cores sit on nodes whose memory or GPUs are taken; they are reserved for a higher-priority job or for maintenance; you have reached a per-user limit; or the job was deferred after a failed start."
steps:
  - do: The last lines say why each node was rejected, or which limit or hold applies.
    run: checkjob -v {job}
  - do: See what is free now and which jobs are blocked. Where permitted, `diagnose -n` (Moab, `mdiag -n`) shows each node's free memory.
    run: showbf; showq -b
changes:
  - by: user
    do: Lower `mem`, `ppn` or `walltime` to what the job needs, so that it fits the gaps.
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/commands/checkjob.rst
  - https://github.com/cBio/cbio-cluster/issues/387
