title: A job policy expression evaluated to UNDEFINED
match:
  - phrase: "evaluated to UNDEFINED"
    with_any: [The job attribute, The system macro, PeriodicRemove, PeriodicHold, OnExitRemove, OnExitHold]
  - phrase: "Code 5 Subcode 0"
    with_any: [held, hold]
  - phrase: "Code 27 Subcode 0"
    with_any: [held, hold]
cause: A hold, release or remove expression uses an attribute that is not defined for this job (hold code 5, or 27 for a system policy). `MemoryUsage` is missing before a job runs, and `ExitCode` after a signal.
steps:
  - do: Print each attribute of the expression, and see which is `undefined`.
    run: condor_q {job} -af:l MemoryUsage DiskUsage ExitCode
changes:
  - by: user
    do: Guard that attribute, for example `ifThenElse(isUndefined(MemoryUsage), false, MemoryUsage > RequestMemory)`, or compare with `=?=`. For a system macro, an administrator must do so.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/user_job_policy.cpp
  - https://github.com/dmwm/CRABServer/issues/5165
examples:
  - "The job attribute OnExitRemove expression 'ExitCode == 0' evaluated to UNDEFINED"
