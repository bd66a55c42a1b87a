title: sshd has no host keys
match:
  - no hostkeys available
cause: The node or container image was built without them, or they are unreadable.
steps:
  - by: admin
    do: Look for private keys that only root can read.
    run: ls -l /etc/ssh/ssh_host_*
changes:
  - by: admin
    do: Restore the node's own keys, or create new ones and publish them.
    apply: ssh-keygen -A
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/sshd.c
examples: "sshd: no hostkeys available -- exiting."
