title: The job was evicted from its slot
role: fallback
match:
  - "Job was evicted. Code {code} Subcode"
  - "VacateReasonCode = {code}"
cause: The job was taken off its slot with reason code {code}. It goes back to idle and starts again from the beginning unless it checkpoints.
steps:
  - do: See the reason, the host and how often it has happened. Repeats on one host are for the administrators.
    run: condor_q {job} -af VacateReason LastRemoteHost NumJobStarts
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/vacate-code-table.rst
examples:
  - "VacateReasonCode = 1099"
codes:
  1000:
    also: [1001]
    title: A periodic vacate policy evicted the job
    cause: The job's `periodic_vacate` (1000) or the site's `SYSTEM_PERIODIC_VACATE` (1001) became true. Compare that expression with the job's use.
  1002:
    also: [1003, 1005, 1007, 1012]
    title: A daemon error ended this attempt to run the job
    weight: broad
    cause: The shadow, starter or startd failed, not your program. The `Reason` line, ShadowLog and StarterLog say how.
  1004:
    also: [1009, 1010, 1017, 1022, 1023]
    title: The job was vacated on request
    weight: broad
    cause: The user (1004, or 1023 by removing it), an administrator (1010) or the access point asked for the job to leave the slot.
  1006:
    also: [1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033, 1034, 1035, 1036]
    title: The slot refused to start the job
    weight: warning
    cause: The claim had expired, or the slot was busy, broken or no longer matched. The job is matched again; only repeats need a look at that node's StartLog.
  1008:
    title: The job was lost after a disconnection
    weight: broad
    cause: The shadow could not reconnect within the job's lease, because the node or its starter died or the network stayed down. See StarterLog and StartLog on that node.
  1011:
    title: The node's PREEMPT policy evicted the job
    cause: The node's `PREEMPT` expression became true, for instance through owner activity, run time or memory. Read it with `condor_config_val -startd -name HOST PREEMPT`.
  1013:
    also: [1014, 1015, 1016]
    title: The node was shut down, drained or put to sleep
    cause: The slot went away for maintenance, defragmentation or the end of a pilot's life. Nothing is wrong with the job; shorter or checkpointing jobs lose less.
  1018:
    also: [1019]
    title: Another job preempted this one
    cause: The node ranks another job higher (1018), or its user has a better priority (1019). Use shorter or checkpointing jobs, or nodes that your group owns.
  1020:
    also: [1021, 1024]
    title: The node's VM software, container runtime or scratch directory failed
    weight: broad
    cause: The fault lies with the execute node. Report it, and exclude it meanwhile with `requirements = (Machine != "HOST")`.
