title: The BLAHP could not submit the job to the local batch system
weight: broad
match:
  - phrase: "Attempts to submit failed"
    with_any: [hold, held, condor, htcondor, gridmanager]
  - "submission command failed (exit code"
  - "blah_job_submit() failed"
  - "blah_job_status() failed"
  - "no jobId in submission script's output"
cause: HTCondor wrote a script for Slurm, PBS, LSF or Grid Engine, and `sbatch` or `qsub` refused it or was not found. The text after `stderr` is that command's own error.
steps:
  - by: admin
    do: Read the error in the user's GridmanagerLog, then submit a small job by hand as the mapped user on that host.
changes:
  - by: admin
    do: Correct the queue, account or limits that the route passes on, or the batch system's `_binpath` in /etc/blah.config.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_gridmanager/infnbatchjob.cpp
examples:
  - "blah_job_submit() failed: submission command failed (exit code = 1) (stdout:) (stderr:)"
