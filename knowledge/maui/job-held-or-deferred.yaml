title: The job is deferred or held, so the scheduler skips it
weight: broad
match:
  - "(job hold active)"
  - "non-idle state 'Hold'"
  - "job is deferred. Reason:"
  - phrase: "Holds: Defer"
    with_any: [checkjob, StartPriority, partition]
  - phrase: "Holds: Batch"
    with_any: [checkjob, StartPriority, partition]
  - phrase: BatchHold
    with_any: [showq, blocked jobs]
  - "job cannot run (job has hold in place)"
  - "job cannot run (dependency {kind} {parent} not met)"
symptoms:
  - in Maui older jobs sit there while jobs submitted later start ahead of them
  - showq lists my job as Deferred
  - my Moab job is stuck in BatchHold
  - Maui defers my job for an hour and then tries again
  - jobs remain deferred in Moab long after the outage ended
  - Maui skips old jobs until I run releasehold
  - showq still lists my jobs as held after I released them
gives_way_to: maui/deferred-rm-failure
cause: After a failed start, Maui and Moab defer a job for `DEFERTIME` (an hour); after `DEFERCOUNT` deferrals it gets a batch hold, which stays until released. User, system and dependency holds from Torque block it too.
steps:
  - do: Read the `Holds` and `Messages` lines for the kind of hold and its reason.
    run: checkjob -v {job}
  - do: See Torque's own holds. In `Hold_Types`, `u` is yours and `s` is a dependency or an administrator's.
    run: qstat -f {job}
changes:
  - by: user
    when: the hold is your own
    do: Release it.
    apply: qrls {job}
    basis: upstream
  - by: admin
    do: Once the reason is mended, release the scheduler's holds. If array tasks stay held, resubmit them.
    apply: releasehold -a {job}
    basis: upstream
  - by: user
    when: "qstat shows no hold but showq does"
    do: "The scheduler has missed the release. Hold and release the job once more, or ask the administrators to clear its hold."
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/11.1jobholds.rst
  - https://github.com/cBio/cbio-cluster/issues/233
examples: cannot select job 4410 for partition DEFAULT (job hold active)
