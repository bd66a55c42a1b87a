title: condor_q groups jobs into batches and shows only your own
symptoms:
  - condor_q returns no jobs although other users have jobs in the queue
  - condor_q no longer shows one line per job or other users' jobs
  - my workflow tool sees an empty HTCondor queue and gives up on tasks although the jobs are still running
  - nextflow cannot parse condor_q output and fails to get the exit status of a running job
  - condor_q returns no jobs although other users have plenty queued
  - monitoring account sees an empty condor queue since the upgrade
  - condor_q collapses my jobs into one batch summary line
cause: Since 8.6, `condor_q` prints one line a batch and lists only the caller's jobs. Tools that parse the old layout take running jobs for gone.
steps:
  - do: Ask for the full listing.
    run: condor_q -nobatch -allusers
changes:
  - by: user
    do: Have scripts use `condor_q -nobatch` or `-af`, or change the default for your shell.
    apply: export _condor_CONDOR_Q_DASH_BATCH_IS_DEFAULT=False
    basis: suggested
sources:
  - https://github.com/nextflow-io/nextflow/issues/1235
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
