title: X11 forwarding could not be set up
match:
  - X11 forwarding request failed on channel
  - untrusted X11 forwarding setup failed
  - Failed to allocate internet-domain X11 display socket
symptoms:
  - DISPLAY is empty although I logged in with ssh -X
cause: The server has forwarding off or lacks `xauth`, or your own computer has no `xauth`.
steps:
  - do: Check on both ends.
    run: command -v xauth
changes:
  - by: admin
    do: Install `xauth`, allow forwarding and reload sshd. Without IPv6, also set `AddressFamily inet`.
    file: /etc/ssh/sshd_config
    set: X11Forwarding yes
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshd_config.5
  - https://github.com/openssh/openssh-portable/blob/master/ssh.c
examples: X11 forwarding request failed on channel 0
