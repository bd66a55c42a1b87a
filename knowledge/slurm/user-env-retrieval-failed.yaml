title: Slurm could not load your login environment for the job
match:
  - user env retrieval failed requeued held
  - user_env_retrieval_failed_requeued_held
  - user environment retrieval failure or timeout
  - Failed to load current user environment variables
  - timeout waiting for /bin/su to complete
  - "Failed to get current user environment variables"
  - "Failed to get all user environment variables"
  - "Unable to get user's local environment"
symptoms:
  - slurm holds my job when I submit with --export=NONE
  - jobs are requeued and held for users with slow login scripts
cause: With `--get-user-env`, or `--export` without ALL, slurmd runs your login shell on the node to collect its variables. That failed or timed out, often on a slow or interactive command in a start-up file.
steps:
  - do: Time a login shell; it should return within seconds and ask nothing.
    run: time bash -lc true
changes:
  - by: user
    do: Resubmit with `--export=ALL` and without `--get-user-env`, or take slow commands and `exec` out of `~/.bashrc` and release the job.
    apply: scontrol release {job}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
examples: 9022 cpu align alice PD 0:00 1 (user env retrieval failed requeued held)
