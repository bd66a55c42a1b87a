title: The job was removed with condor_rm
weight: ending
match:
  - "via condor_rm (by user {user})"
  - phrase: "Job was aborted by the user"
    with_any: ["009", condor, htcondor]
  - "removed because <OtherJobRemoveRequirements"
symptoms:
  - my condor jobs disappear from the queue without finishing
  - something aborts my HTCondor jobs although I never ran condor_rm
cause: A person or a tool removed the job. Workflow managers do so under your name when they stop, and removing a DAGMan job removes all its nodes.
steps:
  - do: See who removed it and whether it was held first. If you did not, read the workflow tool's log at that time.
    run: condor_history {job} -limit 1 -af:l RemoveReason LastHoldReason DAGManJobId
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_rm.V6/rm.cpp
examples:
  - |
    009 (412.000.000) 2026-03-02 10:15:07 Job was aborted.
        via condor_rm (by user alice)
