title: You have reached the limit of queued PBS jobs
match:
  - "Maximum number of jobs already in queue"
  - "Maximum number of jobs already in complex"
  - "Maximum number of jobs for {kind} {name} already in"
  - "Maximum number of jobs in 'Q' state"
  - "would exceed queue {queue} per-user limit"
  - "would exceed queue {queue} per-project limit"
  - "would exceed queue {queue} per-group limit"
  - "would exceed complex's per-user limit"
  - "qsub: would exceed"
  - "total number of current user's jobs exceeds the queue limit"
cause: The queue or server caps the jobs, or their summed resources, that one user or project may have queued. Each array subjob counts.
steps:
  - do: See the caps.
    run: qstat -Qf | grep -E '^Queue|queuable|max_queued|queued_jobs_threshold'
  - do: Count your jobs.
    run: qselect -u $USER | wc -l
changes:
  - by: user
    do: Submit the rest as jobs finish, or put several tasks in each job. In workflow tools, lower the cap (Nextflow `queueSize`, Snakemake `--jobs`).
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: 'qsub: would exceed queue generic''s per-user limit of jobs in ''Q'' state'
