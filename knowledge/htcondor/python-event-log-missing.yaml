title: The Python bindings cannot open the job's event log
match:
  - "JobEventLog not initialized"
cause: The file given to `JobEventLog` does not exist or cannot be read. The job may have no `log`, or the schedd could not create it, as on AFS when no Kerberos credential was sent.
steps:
  - do: Compare the path with the job's, and see whether the job is held.
    run: condor_q {job} -af UserLog HoldReason
changes:
  - by: user
    do: Set `log` to an absolute path in an existing directory.
    basis: suggested
  - by: user
    do: Before submitting, call `htcondor.Credd().add_user_cred(htcondor.CredTypes.Kerberos, None)` and set `MY.SendCredential` to `True`.
    when: the log is on AFS, as at CERN
    basis: reported
sources:
  - https://github.com/Snakemake-Profiles/htcondor/issues/21
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/python-bindings/JobEventLog.cpp
examples:
  - "htcondor.HTCondorIOError: JobEventLog not initialized.  Check the debug log, looking for ReadUserLog or FileModifiedTrigger."
