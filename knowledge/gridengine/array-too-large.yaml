title: The array has more tasks than max_aj_tasks
match: "you tried to submit a job with more than {limit} tasks"
cause: The cluster limits an array job to {limit} tasks.
steps:
  - do: See the limit.
    run: qconf -sconf | grep max_aj_tasks
changes:
  - by: user
    do: Split the range, or use a step (`-t 1-200000:10`) and handle several inputs in each task.
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/sge_conf.5
examples: 'Unable to run job: job rejected: you tried to submit a job with more than 75000 tasks'
