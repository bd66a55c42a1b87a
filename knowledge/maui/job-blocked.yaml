title: The scheduler lists the job as blocked
role: fallback
match:
  - "NOTE: job is blocked"
  - "job violates constraints for partition"
  - "cannot select job {job} for partition"
cause: A blocked job is not considered for scheduling, because of a hold, a dependency, a usage limit or a fairshare cap.
steps:
  - do: Read the last lines for the reason, and paste them here.
    run: checkjob -v {job}
sources:
  - https://github.com/cBio/cbio-cluster/issues/215
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/14.7troubleshootingjobs.rst
examples: "$ showstart 4410\nNOTE:  job is blocked"
