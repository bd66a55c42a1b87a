title: The job ran longer than its allowed duration
match:
  - "The job exceeded allowed execute duration"
  - "The job exceeded allowed job duration"
symptoms:
  - condor jobs go on hold after exactly the same number of hours
cause: The job passed `allowed_execute_duration` (time running since the last start or checkpoint) or `allowed_job_duration` (which counts file transfer too). The submit file or the site sets these.
steps:
  - do: See the limits in seconds. If like jobs finish far sooner, this one hung or met a slow node.
    run: condor_q {job} -af AllowedExecuteDuration AllowedJobDuration LastRemoteHost
changes:
  - by: user
    do: Raise the limit that was hit, if the site allows it.
    file: submit file
    set: allowed_execute_duration = {seconds}
    values: {seconds: the longest expected run plus a margin}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Otherwise split the work, or make the job checkpoint with `checkpoint_exit_code`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/user_job_policy.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/hold-table.rst
examples:
  - "The job exceeded allowed job duration of 20:00:00"
