title: PBS held the job after many failed attempts to start it
weight: broad
match:
  - "held, too many failed attempts to run"
symptoms:
  - PBS job goes into H state by itself after several run attempts
  - my PBS job bounces between Q and R and ends up held
  - qrls releases the PBS job but it gets held again
  - PBS puts a system hold on my job without my asking
  - PBS jobs go to H on their own with a high run_count
cause: The job was sent to nodes and came back about 20 times. Usually a node's hook, prologue, mount or user lookup fails, or the `-o` directory is missing; the job itself never ran.
steps:
  - do: Check that the directories in `Output_Path` and `Error_Path` exist. If so, note `run_count` and the last `Exit_status`, and send them with the job id to the administrators.
    run: qstat -f {job}
  - by: admin
    do: Find the nodes that were tried, then read mom_logs on the first for the real error.
    run: tracejob -n 2 {job}
changes:
  - by: admin
    do: Mend or offline the node, then release the system hold. The user can instead delete and resubmit.
    apply: qrls -h s {job}
    basis: suggested
sources:
  - https://github.com/argonne-lcf/user-guides/issues/493
  - https://github.com/openpbs/openpbs/blob/master/src/server/req_runjob.c
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/running-jobs/known-issues.md
examples: comment = job held, too many failed attempts to run
