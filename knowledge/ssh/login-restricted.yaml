title: The host's access rules do not admit this user
match:
  - not allowed because not listed in AllowUsers
  - none of user's groups are listed in AllowGroups
  - by PAM account configuration
  - phrase: access denied for user
    with_any: [pam_access, pam_sss]
gives_way_to: [slurm/*]
symptoms:
  - cannot ssh to a compute node unless I have a job there
  - ssh to the node running my job is refused
cause: The credentials were fine, but sshd or PAM limits who may log in, or the node has not finished booting.
steps:
  - by: admin
    do: The lines just before name the rule or module.
    run: journalctl -u sshd -u ssh --since -15min
changes:
  - by: user
    do: Start a job on a compute node before logging in to it; otherwise ask whether your project is active.
    basis: suggested
  - by: admin
    do: Add the user to the permitted group if they should have access.
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/auth.c
  - https://github.com/linux-pam/linux-pam/blob/master/modules/pam_access/pam_access.c
examples: "sshd[4410]: fatal: Access denied for user alice by PAM account configuration [preauth]"
