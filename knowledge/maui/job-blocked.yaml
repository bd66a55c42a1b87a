title: The scheduler lists the job as blocked
weight: broad
match:
  - "NOTE: job is blocked"
  - "job violates constraints for partition"
  - "cannot select job {job} for partition"
gives_way_to: [maui/*, pbs/*]
cause: A blocked job is not considered for scheduling, because of a hold, a dependency, a usage limit or a fairshare cap.
steps:
  - do: Read the last lines for the reason, and paste them here.
    run: checkjob -v {job}
  - do: See whether your other jobs are blocked too, which points to a limit such as `MAXJOB` or `MAXPROC`.
    run: showq -b
changes:
  - by: user
    do: A usage limit lifts as your other jobs end, unless this job alone exceeds it; then ask for less. Release a hold of your own with `qrls`, and ask the administrators about any other.
    basis: suggested
sources:
  - https://github.com/cBio/cbio-cluster/issues/215
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/14.7troubleshootingjobs.rst
examples: "$ showstart 4410\nNOTE:  job is blocked"
