title: LSF has not looked at the job yet
role: harmless
match:
  - "New job is waiting for scheduling"
  - "System is not ready for scheduling after reconfiguration"
  - "Requeued job is waiting for rescheduling"
  - "Waiting for re-scheduling after parameters have been changed"
  - "Waiting for re-scheduling after switching queue"
cause: The next scheduling cycle will start the job or give a real reason. Only if it stays for many minutes is the scheduler, mbschd, stuck.
steps:
  - do: Look again in a minute.
    run: bjobs -p {job}
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
examples: New job is waiting for scheduling;
