title: Slurm has no working mail program
weight: warning
match:
  - Configured MailProg is invalid
  - MailProg returned error
  - phrase: Failed to exec {path}
    with_any:
      - MailProg
gives_way_to: slurm/first-start-no-state
symptoms:
  - slurm does not send email notifications when jobs end
  - sbatch mail-type and mail-user are set but no mail arrives
  - never get job begin or end emails from slurm
  - slurm notification mails stopped after the controller was reinstalled
  - no message in my inbox when an sbatch job fails
cause: "`MailProg` (by default /bin/mail) is missing or fails on the controller. Scheduling is unaffected, but `--mail-type` sends nothing."
steps:
  - do: Check that the job has both `MailUser` and `MailType`.
    run: scontrol show job {job} | grep Mail
  - by: admin
    do: On the controller, test mail as the slurm user.
    run: echo test | sudo -u slurm mail -s test {address}
changes:
  - by: admin
    do: Install a mail command (`s-nail` or `mailutils`) and a mail relay on the controller, and name the command.
    file: slurm.conf
    set: MailProg=/usr/bin/mail
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/agent.c
examples:
  - "slurmctld: error: Configured MailProg is invalid"
