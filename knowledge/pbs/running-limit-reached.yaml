title: The PBS job waits because of a limit on running jobs
match:
  - "User has reached server running job limit"
  - "User has reached queue {queue} running job limit"
  - "Not Running: Queue {queue} job limit"
  - "Not Running: Server job limit"
  - "Not Running: would exceed"
  - "per-user limit reached on resource"
  - "per-project limit reached on resource"
  - "per-group limit reached on resource"
  - "Project has reached queue {queue} running limit"
  - "Number of concurrent running subjobs limit reached"
  - "Group has reached server running limit"
  - "Group has reached queue {queue} running limit"
  - "Project has reached server running limit"
  - "Server job limit reached for user"
  - "Queue {queue} job limit reached for user"
  - "Server job limit reached for group"
  - "Queue {queue} job limit reached for group"
  - "Server job limit reached for project"
  - "Queue {queue} job limit reached for project"
  - "per-user job limit reached"
  - "Server per-group limit reached"
  - "Server per-project limit reached"
  - "per-group job limit reached"
  - "per-project job limit reached"
  - "Node has reached user run limit"
  - "Node has reached group run limit"
symptoms:
  - PBS only runs a fixed number of my jobs at once
  - rest of my PBS array waits until earlier subjobs finish
  - PBS runs only a fixed number of my array subjobs at once
cause: You, your project or the queue already runs as many jobs, or uses as much of a resource, as the site allows. The job starts when others end, unless it alone exceeds the limit.
steps:
  - do: Compare the limits with your running jobs.
    run: qstat -Qf | grep -E '^Queue|max_run|max_user_run'
changes:
  - by: user
    do: Wait, end a job that you no longer need, or use a queue with higher limits.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/scheduler/job_info.cpp
examples: 'comment = Not Running: User has reached queue debug running job limit.'
