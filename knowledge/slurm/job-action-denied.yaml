title: You may not change or cancel that job
match:
  - "Kill job error on job id {job}: Access/permission denied"
  - Access/permission denied for job {job}
  - "slurm_update error: Access/permission denied"
  - "slurm_suspend error: Access/permission denied"
cause: Users may act only on their own jobs, and may not raise a time limit or priority, suspend a job or lift an administrator's hold.
steps:
  - do: Check the owner (`UserId`) and `Reason`.
    run: scontrol show job {job}
changes:
  - by: user
    do: Ask the administrators, giving the job id, or resubmit with the right values.
    basis: suggested
  - by: admin
    when: a running job needs more time
    apply: scontrol update JobId={job} TimeLimit={limit}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/scancel/scancel.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: Access/permission denied for job 4471
