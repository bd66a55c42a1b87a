title: The job is larger or longer than the scheduler's policy allows
match:
  - phrase: "SystemLimitsExceeded"
    unless: [exceeded on number of]
  - "job violates system max wclimit"
  - "job violates class configuration"
  - phrase: "Reason: PolicyViolation"
    with_any: [checkjob, job is deferred, "Holds:"]
cause: Torque accepted the job, but it exceeds a fixed limit of the scheduler (`SYSTEMMAXJOBWALLTIME`, `SYSTEMMAXPROCPERJOB`) or of its class, so it is held and will not start as it is.
steps:
  - do: Read which limit is named.
    run: checkjob -v {job}
changes:
  - by: user
    do: Delete the job and resubmit with less `walltime` or fewer processors, or to a queue meant for such jobs.
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/11.1jobholds.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MConst.c
examples: 'Holds:    Batch  (hold reason:  SystemLimitsExceeded)'
