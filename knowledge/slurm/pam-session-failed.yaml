title: PAM refused the job's session on the node
match:
  - error in pam_setup
  - phrase: "error: pam_open_session"
    with_any: [slurmstepd, slurmd]
  - phrase: "error: pam_setcred"
    with_any: [slurmstepd, slurmd]
cause: With `UsePAM=1`, every task opens a session through /etc/pam.d/slurm. That file is missing, so the default denies, or one of its modules failed.
steps:
  - by: admin
    do: On the node, read the stack and the module's complaint.
    run: cat /etc/pam.d/slurm; journalctl -n 200 | grep -i pam_
changes:
  - by: admin
    do: Install /etc/pam.d/slurm on every node as the `UsePAM` section of `man slurm.conf` shows, or drop `UsePAM` if nothing needs it. pam_slurm_adopt does not.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/pam_ses.c
examples: "slurmstepd: error: error in pam_setup"
