title: Shadow status 100 or 115 means that the job finished
role: harmless
match:
  - phrase: "EXITING WITH STATUS 100"
    with_any: [condor_shadow]
  - phrase: "EXITING WITH STATUS 115"
    with_any: [condor_shadow]
  - "reports job exit reason 100"
  - "Shadow pid {pid} for job {job} exited with status 100"
  - "Shadow pid {pid} for job {job} exited with status 115"
cause: These are the shadow's own codes for a job that ran to its end (115 adds that the claim is closing). They are not the job's exit code.
steps:
  - do: See the job's own exit code.
    run: condor_history {job} -limit 1 -af ExitCode ExitBySignal
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/condor_shadow-exit-codes.rst
examples:
  - "**** condor_shadow (condor_SHADOW) pid 7731 EXITING WITH STATUS 100"
