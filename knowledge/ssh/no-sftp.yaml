title: The server offers no SFTP subsystem
match:
  - subsystem request failed on channel
cause: Since OpenSSH 9, scp uses SFTP, which this server lacks or has at a wrong path.
steps:
  - by: admin
    do: See what is configured.
    run: sshd -T | grep subsystem
changes:
  - by: user
    do: Use the older protocol with `scp -O`.
    basis: upstream
  - by: admin
    do: Enable it and reload sshd.
    file: /etc/ssh/sshd_config
    set: Subsystem sftp internal-sftp
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/scp.1
  - https://github.com/openssh/openssh-portable/blob/master/sshd_config.5
examples: subsystem request failed on channel 0
