title: The estimated start time is missing or keeps moving
symptoms:
  - slurm estimated start time keeps getting pushed back
  - squeue --start shows N/A for my pending job
  - jobs submitted later start before mine in slurm
  - other users keep jumping ahead of my job in squeue
  - my slurm priority dropped after running many jobs
  - slurm job was due to start today and now says days later
cause: The queue is ordered by priority, not arrival. Recent use lowers your fair-share, new jobs can outrank yours, and short jobs backfill around it. Only jobs that backfill has examined get an estimate, which assumes that every job runs to its limit.
steps:
  - do: Compare your job's priority factors with the others', and see your share.
    run: sprio -l -p {partition}; sshare -U
changes:
  - by: user
    do: Leave the job queued, since resubmitting resets its age. A shorter limit helps it to backfill; you cannot raise it again.
    apply: scontrol update JobId={job} TimeLimit={time}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
