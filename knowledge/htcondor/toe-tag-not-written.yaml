title: The failure to write a ToE tag is routine
role: harmless
match:
  - "Failed to write ToE tag to .job.ad file"
  - "Failed to open .job.ad, can't forward ToE tag"
cause: After a job ends, HTCondor tries to append a note on why it ended to a file in the sandbox that is already gone or belongs to the user. The line appears after successful jobs too.
steps:
  - do: If a job did fail, its own event log and `error` file hold the reason.
sources:
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/condor_starter.V6.1/os_proc.cpp
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/condor_utils/ToE.cpp
examples:
  - "Failed to write ToE tag to .job.ad file (13): Permission denied"
  - "Failed to write ToE tag to .job.ad file (2): No such file or directory"
