title: The condor_shadow ended with a code that is not a normal finish
role: fallback
match:
  - "(condor_SHADOW) pid {pid} EXITING WITH STATUS 107"
  - "(condor_SHADOW) pid {pid} EXITING WITH STATUS 108"
  - "(condor_SHADOW) pid {pid} EXITING WITH STATUS 112"
  - "Shadow pid {pid} for job {job} exited with status 4"
  - "Shadow pid {pid} for job {job} exited with status 44"
  - "Shadow pid {pid} for job {job} exited with status 107"
  - "Shadow pid {pid} for job {job} exited with status 108"
  - "Shadow pid {pid} for job {job} exited with status 112"
  - "Shadow exited with job exception code"
  - "shadow exceptions, relinquishing"
cause: The code tells what the schedd does next, not why. 4 is an exception, 44 an unwritable ShadowLog, 107 a requeue, 108 a start that the node refused or never got, and 112 a hold.
steps:
  - do: Find the job's lines in ShadowLog; the reason stands just before the exit.
    run: grep -F '({job})' "$(condor_config_val SHADOW_LOG)" | tail -n 20
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/condor_shadow-exit-codes.rst
examples:
  - "Shadow pid 7731 for job 412.0 exited with status 108"
