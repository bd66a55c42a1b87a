title: The job is held, and the paste does not show a known reason
role: fallback
match:
  - phrase: "Job was held."
    with_any: ["012", condor, htcondor]
  - phrase: "Request is held"
    with_any: [condor, htcondor, Hold reason]
  - "OWNER HELD_SINCE"
  - "ULOG_JOB_HELD"
  - phrase: "Hold reason:"
    with_any: [condor, htcondor, slot, slot1, slot2, Job is held]
symptoms:
  - my condor jobs go on hold
  - my HTCondor jobs are held
  - condor_q shows all my jobs in state H
  - condor jobs are held again right after condor_release
  - submitted jobs run briefly and then HTCondor puts them on hold
unless: [Subcode]
cause: HTCondor holds a job when a retry would fail the same way. The commonest reasons are too little memory or disk requested, and missing input or output files.
steps:
  - do: Print the whole reason, which `condor_q -hold` may cut off, and paste it here.
    run: condor_q -hold -af:j HoldReasonCode HoldReasonSubCode HoldReason
changes:
  - by: user
    do: Release the job once the reason is dealt with.
    apply: condor_release {job}
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - "012 (412.000.000) 2026-03-02 10:15:07 Job was held."
