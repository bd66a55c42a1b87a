title: The ssh password or one-time code was refused
weight: broad
match:
  - Permission denied, please try again
  - "ssh_askpass: exec("
cause: The user name, password or code is wrong, or the account is locked. In a job it means that key login between nodes is not set up.
steps:
  - do: Check the user name; ssh defaults to your local one. Repeated failures may get you blocked.
    run: ssh -v {user}@{host}
changes:
  - by: user
    do: Reset the password in your site's portal. For jobs, add your own cluster key to `~/.ssh/authorized_keys`.
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect2.c
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/i-cannot-login.md
examples: Permission denied, please try again.
