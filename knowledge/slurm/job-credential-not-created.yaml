title: The controller could not make the job's credential
match:
  - Error generating job credential
  - slurm_cred_create error
  - slurm_cred_create failure
  - credential for invalid group nobody
gives_way_to: [munge/*, slurm/user-unknown]
cause: For each launch the controller looks up the job's user and groups, and signs them. Usually the user is unknown on the controller (no local account, or SSSD or LDAP is down there); otherwise munged has stopped there.
steps:
  - by: admin
    do: On the controller, look the user up and test signing. The user must have the same UID as on the login node.
    run: getent passwd {user}; munge -n >/dev/null
  - by: admin
    do: The line before this one in slurmctld.log names the call that failed.
changes:
  - by: admin
    do: Make the user resolve on the controller, through SSSD or /etc/passwd, or start munged. Then release any job that was held with `scontrol release`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/cred.c
  - https://github.com/SchedMD/slurm/blob/master/src/stepmgr/stepmgr.c
examples: "srun: error: Unable to create step for job 812: Error generating job credential"
