title: The job failed to launch on a node and is now held
weight: broad
match:
  - launch failed requeued held
  - launch_failed_requeued_held
  - job requeued in held state
symptoms:
  - slurm job starts for a second then returns to pending and held
  - my jobs get requeued and held each time they hit one node
  - released slurm job is immediately held again
  - slurm holds my job with priority zero after a failed launch
  - batch jobs bounce off a slurm node and need scontrol release
  - any slurm job landing on that node bounces back to pending and held
  - jobs of ldap users end up held although nobody held them
cause: A node could not start the job (a failed prolog, an unknown user, a full spool directory), so Slurm requeued and held it. `scontrol requeuehold` and `RequeueExitHold` also leave a job "requeued in held state".
steps:
  - do: Find the node of the failed attempt.
    run: sacct -D -X -j {job} -o jobid,state,nodelist,start
  - by: admin
    do: Read the slurmd log on that node at that time.
    run: grep {job} /var/log/slurm/slurmd.log
changes:
  - by: user
    do: Release the job. If it is held again, send the administrators the job id and node.
    apply: scontrol release {job}
    basis: reported
  - by: admin
    when: only some users are affected
    do: Check that `getent passwd` gives them the same UID on the controller and the nodes, and repair SSSD or LDAP there.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
  - https://github.com/burrmill/burrmill/issues/15
examples: 9021 cpu align alice PD 0:00 1 (launch failed requeued held)
