title: The scheduler does not know this job
match:
  - phrase: "ERROR: cannot locate job '{job}'"
    with_any: [checkjob, showstart, canceljob, releasehold, maui, moab, showq]
cause: The job has ended, or is so new that the scheduler has not polled Torque yet, or did not fit in the scheduler's job table.
steps:
  - do: Ask Torque. If it is unknown or in state C there, the job is over and `tracejob` has its history.
    run: qstat {job}
changes:
  - by: user
    do: Wait a minute and try again with the bare job number. If it stays in `qstat` but not in `showq`, ask the administrators to check the job table's size.
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/server/UserI.c
examples: "$ checkjob 8812\nERROR:  cannot locate job '8812'"
