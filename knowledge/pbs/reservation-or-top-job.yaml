title: The PBS job would run into a reservation or maintenance
match:
  - "Job would conflict with reservation or top job"
  - "Job would cross dedicated time boundary"
  - "Dedicated time conflict"
  - "Job would interfere with a top job"
  - "Job would interfere with a confirmed reservation"
  - "Job would break strict sorted order"
  - "Draining system to allow starving job to run"
  - "Job would not finish before dedicated time"
  - "Job will run in primetime only"
  - "Job will run in nonprimetime only"
  - "Job will cross into primetime"
  - "Job will cross into nonprimetime"
  - "Not Running: Dedicated Time"
  - "Job only runs in primetime"
  - "Job only runs in nonprimetime"
  - "Not Running: Job will cross into"
  - "Job would interfere with a reservation"
symptoms:
  - long PBS jobs do not start before the maintenance but short ones do
  - PBS keeps nodes idle for a big job while mine waits
cause: Nodes are idle, but are promised to a higher-priority job, a reservation or dedicated (maintenance) time before this job's walltime would end. Sites with prime time also keep some queues to certain hours.
steps:
  - do: See coming reservations and estimated starts.
    run: pbs_rstat; qstat -T
changes:
  - by: user
    do: Wait, or shorten the walltime to fit the gap.
    apply: qalter -l walltime={time} {job}
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/scheduler/job_info.cpp
examples: 'comment = Not Running: Job would conflict with reservation or top job'
