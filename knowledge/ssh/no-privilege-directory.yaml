title: sshd lacks its run-time directory
match: "Missing privilege separation directory"
cause: systemd normally creates it, so it is absent when sshd is started by hand, as in a container for multi-node MPI.
changes:
  - by: admin
    do: Create the directory that the message names before sshd starts.
    apply: install -d -m 755 /run/sshd
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/sshd.c
examples: "Missing privilege separation directory: /run/sshd"
