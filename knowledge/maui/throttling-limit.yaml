title: The job is blocked by a per-user or per-group limit
match:
  - "violates active HARD {limit} limit of"
  - "violates active SOFT {limit} limit of"
  - "violates idle HARD {limit} limit of"
  - "violates idle SOFT {limit} limit of"
symptoms:
  - showq lists my Idle job as blocked
  - Moab blocks my jobs although nodes are free
  - Maui caps how many of my jobs run at once
  - my jobs move to the blocked list in showq past a processor limit
cause: Starting this job would exceed the {limit} limit of its user, group, account or class. It becomes eligible by itself as earlier jobs end, unless it alone is larger than the limit.
steps:
  - do: Compare the request (`R` or `Req`) and the use (`U` or `InUse`) with the limit. A request above the limit never starts.
    run: checkjob -v {job}
changes:
  - by: user
    do: Wait, or resubmit with fewer processors or less walltime.
    basis: upstream
  - by: admin
    do: Raise the limit on the `USERCFG`, `GROUPCFG` or `CLASSCFG` line of maui.cfg or moab.cfg and restart. Two values, as in `MAXPROC=64,128`, allow the second while nodes are idle.
    basis: upstream
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/6.2throttlingpolicies.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MJob.c
examples: 'job 5521 violates active HARD MAXPROC limit of 128 for user alice  (R: 32, U: 112)'
