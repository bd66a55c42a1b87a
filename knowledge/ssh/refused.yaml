title: Nothing accepts ssh on that port
match:
  - "ssh: connect to host {host} port {port}: Connection refused"
cause: sshd is stopped or still booting, listens on another port, or your address was banned after failed logins.
steps:
  - do: Check the host and port that your settings give.
    run: ssh -G {host} | grep -E '^(hostname|port) '
  - by: admin
    do: On the host, check the service and its settings, then any ban list.
    run: systemctl status sshd; sshd -t
changes:
  - by: admin
    do: Start sshd (`ssh` on Debian). Containers used for multi-node MPI need it too.
    apply: systemctl enable --now sshd
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
examples: "ssh: connect to host cn04 port 22: Connection refused"
