title: condor_ssh_to_job or an interactive job cannot start its shell
match:
  - "condor_ssh_to_job_sshd_setup failed"
  - "because sshd not correctly configured (SSH_TO_JOB_SSHD"
  - "is denied by SCHEDD_ENABLE_SSH_TO_JOB"
  - "is not authorized for access to the starter for job"
  - "Failed to spawn condor_ssh_to_job"
  - "Failed to read response to START_SSHD"
  - phrase: "Job {job} is not running."
    with_any: [condor_ssh_to_job]
  - "Failed to send CREATE_JOB_OWNER_SEC_SESSION to starter"
symptoms:
  - condor_ssh_to_job closes immediately or never connects
  - interactive condor_submit -i starts but gives me no shell
cause: The starter runs a private sshd inside the job. That needs a running job, `sshd` and `ssh-keygen` on the node, an account with a real shell, the job's own user, and a site that allows it.
steps:
  - do: Try it verbosely while the job is running.
    run: condor_ssh_to_job -debug {job}
  - by: admin
    do: On the node, check the settings and that this sshd exists, then read StarterLog.
    run: condor_config_val ENABLE_SSH_TO_JOB SSH_TO_JOB_SSHD
changes:
  - by: admin
    do: Install the OpenSSH server package on the execute nodes. The service need not run.
    basis: suggested
  - by: user
    do: To see the output only, use condor_tail.
    apply: condor_tail -f {job}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/starter.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/schedd.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/man-pages/condor_ssh_to_job.rst
examples:
  - "Failed, because sshd not correctly configured (SSH_TO_JOB_SSHD=/usr/sbin/sshd): No such file or directory."
  - "Failed to send CREATE_JOB_OWNER_SEC_SESSION to starter"
