title: A few jobs stay in the running state far longer than the rest
symptoms:
  - a few of my condor jobs have been running for days while the others finished in hours
  - HTCondor job shows as running but uses no CPU and never finishes, holding up the DAG
  - last few condor jobs hang forever and block the workflow
  - condor job is stuck in R with no new output
  - straggler HTCondor jobs never complete on some worker nodes
cause: The job hangs on a bad node or a stalled file server, or it keeps being evicted and restarted. HTCondor sets no time limit unless you or the site do.
steps:
  - do: Many starts mean evictions; one start with little CPU time means a hang.
    run: condor_q -run -af:jh NumJobStarts RemoteUserCpu RemoteHost
  - do: Look at its output, or log in with `condor_ssh_to_job`.
    run: condor_tail {job}
changes:
  - by: user
    do: Restart it elsewhere. Its progress is lost.
    apply: condor_vacate_job {job}
    risk: Work since the last checkpoint is lost.
    undo: It cannot be undone; the job starts again by itself.
    basis: suggested
  - by: user
    do: Have overlong attempts held and retried.
    file: submit file
    set: |
      allowed_execute_duration = {seconds}
      periodic_release = HoldReasonCode == 47 && NumJobStarts < 3
    values: {seconds: two or three times the normal run time}
    basis: suggested
sources:
  - https://github.com/gwastro/pycbc/issues/773
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/hold-table.rst
