title: The PBS scheduler deleted the job to make room for another
match: "Job to be deleted at request of Scheduler"
symptoms:
  - my running PBS job was suspended or requeued for an express job
cause: The job ran in a preemptable queue, and a job of higher priority needed its nodes.
steps:
  - do: Check the job's queue against the site's rules on preemption.
    run: qstat -xf {job} | grep -E 'queue|Rerunable|comment'
changes:
  - by: user
    do: Resubmit to a queue that is not preemptable. Or checkpoint, and mark the job rerunnable so that a site which requeues preempted jobs can do so.
    file: job script
    set: "#PBS -r y"
    basis: suggested
sources: https://github.com/argonne-lcf/user-guides/blob/main/docs/running-jobs/known-issues.md
examples: "Job to be deleted at request of Scheduler@head1"
