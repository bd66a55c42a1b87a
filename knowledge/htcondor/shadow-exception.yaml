title: A shadow exception ended this attempt to run the job
role: fallback
match:
  - "Shadow exception!"
  - "ULOG_SHADOW_EXCEPTION"
symptoms:
  - condor job keeps switching between running and idle
  - HTCondor job starts, then goes back to idle
  - condor job restarts over and over
  - condor jobs flip from R to I every few seconds
  - NumJobStarts keeps climbing but the condor job never completes
cause: The job could not be set up or supervised, so it goes back to idle and is tried again. The line below the exception in the job's event log gives the reason.
steps:
  - do: Read the reasons. The same host each time points at that node, different hosts at the job.
    run: grep -A2 -E 'Shadow exception|Job executing on|was evicted' {job_log}
  - do: Try the job by hand in a slot.
    run: condor_submit -interactive {submit_file}
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - "007 (412.000.000) 2026-03-02 10:15:07 Shadow exception!"
