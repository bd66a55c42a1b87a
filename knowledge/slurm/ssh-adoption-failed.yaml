title: The ssh session could not be attached to your job
match:
  - "pam_slurm_adopt: adoption failure"
  - "pam_slurm_adopt: unable to determine source job"
symptoms:
  - ssh to the node is refused although my slurm job is running there
  - pam_slurm_adopt does not put ssh sessions into the job's cgroup
  - ssh sessions escape the job's cgroup and see all gpus
  - my ssh login is attached to the wrong one of my slurm jobs
cause: pam_slurm_adopt moves each session into the extern step of one of your jobs. The job has no such step (`PrologFlags=Contain` is missing), or you have several jobs on the node and it may not choose.
steps:
  - do: Look for Contain.
    run: scontrol show config | grep PrologFlags
changes:
  - by: user
    do: Enter the job through Slurm instead.
    apply: srun --jobid={job} --overlap --pty bash
    basis: suggested
  - by: admin
    do: Add `Contain` to `PrologFlags`, and give the module `action_unknown=newest`.
    basis: suggested
  - by: admin
    when: logins succeed but are not confined
    do: Comment out `pam_systemd` in the files that sshd's PAM stack includes, since it moves the session out of the job's cgroup.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/contribs/pam_slurm_adopt/pam_slurm_adopt.c
examples: "Access denied by pam_slurm_adopt: adoption failure"
