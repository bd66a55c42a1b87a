title: The starter found no .update.ad file, which is routine
role: harmless
match:
  - "Failed to open '.update.ad' to read update ad"
cause: The starter looks for an optional file of slot updates that short jobs never get. It does not affect the job.
steps:
  - do: For the job's real outcome, look for the `Process exited` line of the same StarterLog.
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/jic_shadow.cpp
examples:
  - "(pid:5120) Failed to open '.update.ad' to read update ad: No such file or directory (2)."
