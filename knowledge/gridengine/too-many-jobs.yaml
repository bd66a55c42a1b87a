title: The limit on Grid Engine jobs is reached
match:
  - "job rejected: only {limit} jobs are allowed per user"
  - "job rejected: only {limit} jobs are allowed per cluster"
cause: '`max_u_jobs` caps one user''s queued and running jobs, and `max_jobs` the cluster''s. An array job counts once.'
steps:
  - do: See the limits.
    run: qconf -sconf | grep max_
changes:
  - by: user
    do: Submit an array (`-t 1-N`, with `$SGE_TASK_ID`) instead of many jobs, or wait for some to finish.
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/sge_conf.5
examples: 'Unable to run job: job rejected: only 5000 jobs are allowed per user (current job count: 5000)'
